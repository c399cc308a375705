import { LookView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { Avatar } from '../../kit/avatar.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { conditionNames } from '../../kit/words.ts';
import { Frame } from '../../kit/frame.tsx';

export function LookWindow(): JSX.Element {
  const characterId = useWindowInput('characterId') ?? '';
  return (
    <Frame title={usePlay().opened?.label ?? ''} size="narrow">
      <Watch view={LookView} input={{ characterId }}>
        {({ description, conditions }) => (
          <>
            <div class="row">
              <Avatar characterId={characterId} />
              <p class="grow prose">{description}</p>
            </div>
            {conditions.length > 0 && <p class="alarm">{conditionNames(conditions)}</p>}
          </>
        )}
      </Watch>
    </Frame>
  );
}
