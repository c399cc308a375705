import { PanelOpened, PanelView, PanelsView, type ShownBlock } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Blocks } from './blocks.tsx';
import { useSession, useView } from './session.ts';

function OpenedPanel({ name }: { name: string }): JSX.Element {
  const { connection } = useSession();
  const [blocks, setBlocks] = useState<readonly ShownBlock[]>([]);
  useEffect(
    () =>
      connection.watch(
        PanelView,
        (outcome) => {
          setBlocks(outcome.ok ? outcome.value.blocks : []);
        },
        { name },
      ),
    [connection, name],
  );
  return <Blocks blocks={blocks} />;
}

/** Draws whatever panels the server's modules and plugins have registered. */
export function Panels(): JSX.Element {
  const { connection } = useSession();
  const panels = useView(PanelsView)?.panels ?? [];
  const [openName, setOpenName] = useState<string>();
  useEffect(
    () =>
      connection.onNotice(PanelOpened, ({ name }) => {
        setOpenName(name);
      }),
    [connection],
  );

  return (
    <>
      {panels.map(({ name, title, display, blocks }) => (
        <section key={name} class="card" aria-label={title}>
          <h2>
            {title}
            {display === 'on-demand' && (
              <button
                class="quiet"
                onClick={() => {
                  setOpenName(name === openName ? undefined : name);
                }}
              >
                {name === openName ? 'Close' : 'Open'}
              </button>
            )}
          </h2>
          {display === 'always' ? (
            <Blocks blocks={blocks} />
          ) : (
            name === openName && <OpenedPanel name={name} />
          )}
        </section>
      ))}
    </>
  );
}
