import { PanelOpened, PanelsView } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Blocks } from '../kit/blocks.tsx';
import { t } from '../kit/language.ts';
import { useSession, useView } from '../kit/session.ts';
import { Avatar } from '../kit/avatar.tsx';
import { usePlay } from '../kit/play.ts';
import { conditionNames } from '../kit/words.ts';
import { HudParts } from './hud-parts.tsx';

/** Modules' panels that need no heading, in the order in which they sit under the character's name. */
const VITALS = ['characters.health', 'needs.levels', 'needs.stamina', 'vehicles.dashboard'];
const WALLET = 'economy.wallet';

/** The character's card, and whatever panels the server's modules and plugins have registered. */
export function Panels(): JSX.Element {
  const { connection } = useSession();
  const { me, open } = usePlay();
  const panels = useView(PanelsView)?.panels ?? [];
  const blocksOf = (wanted: string): JSX.Element => (
    <Blocks blocks={panels.find(({ name }) => name === wanted)?.blocks ?? []} />
  );
  const others = panels.filter(({ name }) => name !== WALLET && !VITALS.includes(name));
  const conditions = conditionNames(me.conditions.filter((name) => name !== 'driving'));
  useEffect(
    () => connection.onNotice(PanelOpened, (input) => open({ name: 'core.panel', input })),
    [connection],
  );

  return (
    <div class="panels">
      <section class="card vitals" aria-label={t('You')}>
        <header class="row">
          <Avatar characterId={me.id} />
          <h1 class="grow">{me.name}</h1>
          <div class="cash">{blocksOf(WALLET)}</div>
        </header>
        {conditions && <p class="alarm">{conditions}</p>}
        <HudParts area="status" />
        {VITALS.filter((vital) => panels.some(({ name }) => name === vital)).map((name) => (
          <div key={name} data-panel={name}>
            {blocksOf(name)}
          </div>
        ))}
      </section>
      {others
        .filter(({ display }) => display === 'always')
        .map(({ name, title, blocks }) => (
          <details key={name} class="card" aria-label={title} open>
            <summary>{title}</summary>
            <div class="stack">
              <Blocks blocks={blocks} />
            </div>
          </details>
        ))}
      <nav class="actions chips" aria-label={t('Panels')}>
        {others
          .filter(({ display }) => display === 'on-demand')
          .map(({ name, title }) => (
            <button
              key={name}
              class="quiet"
              onClick={() => open({ name: 'core.panel', input: { name } })}
            >
              {title}
            </button>
          ))}
      </nav>
    </div>
  );
}
