import type { ShownBlock, ShownPanel } from '@applejack/core';
import type { JSX } from 'preact';
import { Blocks } from './blocks/blocks.tsx';
import { usePlay } from './play.ts';

/** Whether all that a block offers is to open this window. */
function onlyOpens(block: ShownBlock, name: string | undefined): boolean {
  const [action, another] = (block.type === 'text' && block.actions) || [];
  return !!action && !another && 'panel' in action && action.panel === name;
}

/** The panels that are always shown in one area, each under a heading that only a screen reader gets. */
export function PanelArea(props: { area: ShownPanel['area']; class: string }): JSX.Element {
  const { opened, panels: all } = usePlay();
  // A prompt lies over the window, so one that only leads to that window gives way.
  const isInTheWay = ({ area, blocks }: ShownPanel): boolean =>
    area === 'prompts' && blocks.every((block) => onlyOpens(block, opened?.name));
  const panels = all.filter((panel) => panel.area === props.area && !isInTheWay(panel));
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
