import type { ShownPanel } from '@applejack/core';
import type { JSX } from 'preact';
import { Blocks } from './blocks/blocks.tsx';
import { usePlay } from './play.ts';

/** The panels that are always shown in one area, each under a heading that only a screen reader gets. */
export function PanelArea(props: { area: ShownPanel['area']; class: string }): JSX.Element {
  const panels = usePlay().panels.filter(({ area }) => area === props.area);
  return (
    <>
      {panels.map(({ name, title, blocks }) => (
        <section key={name} class={props.class} aria-label={title}>
          <Blocks blocks={blocks} />
        </section>
      ))}
    </>
  );
}
