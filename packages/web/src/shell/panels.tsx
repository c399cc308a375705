import type { JSX } from 'preact';
import { Avatar } from '../kit/avatar.tsx';
import { Blocks } from '../kit/blocks/blocks.tsx';
import { t } from '../kit/language.ts';
import { PanelArea } from '../kit/panel-area.tsx';
import { usePlay } from '../kit/play.ts';

/** On a phone, as phones.css has it, the cards start folded. */
const hasRoom = !matchMedia('(max-width: 860px), (max-height: 500px)').matches;

/** The character's card, the panels that have a card of their own, and a button for each on-demand one. */
export function Panels(): JSX.Element {
  const { me, open, panels } = usePlay();
  return (
    <div class="panels">
      <section class="card vitals" aria-label={t('You')}>
        <header class="row">
          <Avatar characterId={me.id} />
          <h1 class="grow">{me.name}</h1>
          <PanelArea area="name" class="cash" />
        </header>
        <PanelArea area="status" class="status" />
      </section>
      {panels
        .filter(({ display, area }) => display === 'always' && !area)
        .map(({ name, title, blocks }) => (
          <details key={name} class="card" aria-label={title} open={hasRoom}>
            <summary>{title}</summary>
            <div class="stack">
              <Blocks blocks={blocks} />
            </div>
          </details>
        ))}
      <nav class="actions chips" aria-label={t('Panels')}>
        {panels
          .filter(({ display }) => display === 'on-demand')
          .map(({ name, title }) => (
            <button key={name} class="quiet" onClick={() => open({ name })}>
              {title}
            </button>
          ))}
      </nav>
    </div>
  );
}
