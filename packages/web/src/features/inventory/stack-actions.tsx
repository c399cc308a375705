import {
  Drop,
  Give,
  MergeStacks,
  MoveStack,
  SplitStack,
  UseItem,
  carriedId,
} from '@applejack/inventory/contract';
import { NearbyView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { ItemIcon } from '../../kit/icon.tsx';
import { usePlay } from '../../kit/play.ts';
import { decimal } from '../../kit/words.ts';
import { Named } from '../../kit/frame.tsx';
import type { Stack } from '../../kit/slots.tsx';

interface StackActionsProps {
  readonly stack: Stack;
  readonly name: string;
  readonly carried: readonly Stack[];
  /** The container that is open beside what is carried. */
  readonly otherId: string | undefined;
}

/** All that can be done with a stack, for those who do not drag. */
export function StackActions({ stack, name, carried, otherId }: StackActionsProps): JSX.Element {
  const { me, open } = usePlay();
  const inReach = useView(NearbyView)?.characters.filter((other) => other.isInReach) ?? [];
  const [typed, setTyped] = useState<number>();
  const count = Math.min(Math.max(Math.floor(typed ?? stack.count), 1), stack.count);
  const { id: stackId, bagId } = stack;
  const isCarried = carried.includes(stack);
  const twin = carried.find(
    ({ id, item, metadata }) =>
      id !== stackId &&
      item === stack.item &&
      JSON.stringify(metadata) === JSON.stringify(stack.metadata),
  );
  const remarks = [
    `${decimal(stack.weight)} kg`,
    stack.isSpoiled && t('spoiled'),
    stack.description,
  ];

  return (
    <div class="stack detail">
      <div class="row">
        <ItemIcon item={stack.item} category={stack.category} icon={stack.icon} />
        <Named name={name}>{remarks.filter(Boolean).join(' · ')}</Named>
        {stack.count > 1 && (
          <input
            type="number"
            aria-label={t('How many')}
            min={1}
            max={stack.count}
            defaultValue={stack.count}
            key={stack.count}
            onInput={({ currentTarget }) => setTyped(Number(currentTarget.value))}
          />
        )}
      </div>
      <div class="actions">
        {isCarried && stack.isUsable && (
          <Do command={UseItem} input={{ stackId }}>
            {t('Use')}
          </Do>
        )}
        {bagId !== null && (
          <button
            onClick={() =>
              open({ name: 'inventory.container', input: { containerId: bagId }, label: name })
            }
          >
            {t('Open')}
          </button>
        )}
        {!isCarried && (
          <Do command={MoveStack} input={{ stackId, count, to: carriedId(me.id) }}>
            {t('Take')}
          </Do>
        )}
        {isCarried && otherId !== undefined && (
          <Do command={MoveStack} input={{ stackId, count, to: otherId }} quiet>
            {t('Put in')}
          </Do>
        )}
        {isCarried &&
          inReach.map((other) => (
            <Do key={other.id} command={Give} input={{ stackId, count, to: other.id }} quiet>
              {t('Give to {name}', { name: other.name })}
            </Do>
          ))}
        {stack.count > 1 && (
          <Do
            command={SplitStack}
            input={{ stackId, count: count < stack.count ? count : Math.floor(count / 2) }}
            quiet
          >
            {t('Split')}
          </Do>
        )}
        {isCarried && twin && (
          <Do command={MergeStacks} input={{ stackId, into: twin.id }} quiet>
            {t('Merge')}
          </Do>
        )}
        {isCarried && (
          <Do command={Drop} input={{ stackId, count }} quiet>
            {t('Drop')}
          </Do>
        )}
      </div>
    </div>
  );
}
