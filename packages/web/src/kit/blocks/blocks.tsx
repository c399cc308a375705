import { textOfBlock, type ShownBlock } from '@applejack/core';
import type { JSX } from 'preact';
import { Tabs } from '../frame.tsx';
import { Icon } from '../icon.tsx';
import { Action, Actions, keyed } from './actions.tsx';
import { Choice, FormBlock } from './fields.tsx';
import { Grid } from './grid.tsx';
import { Bar, Countdown, Elapsed } from './meters.tsx';
import { usePanel } from './panel-state.ts';
import { History, Rows } from './rows.tsx';

type BlockOf<T> = Extract<ShownBlock, { type: T }>;

function Text({ text, style, untilMs, sinceMs, actions }: BlockOf<'text'>): JSX.Element {
  return (
    <div class={`text ${style ?? ''}`}>
      <p>{text}</p>
      {untilMs !== undefined && <Countdown untilMs={untilMs} />}
      <Actions actions={actions} />
      {untilMs !== undefined && sinceMs !== undefined && (
        <Elapsed label={text} sinceMs={sinceMs} untilMs={untilMs} />
      )}
    </div>
  );
}

function Steps({ steps }: BlockOf<'steps'>): JSX.Element {
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index} class={step.isDone ? 'done' : ''} aria-current={step === next && 'step'}>
          <i>{step.isDone ? <Icon name="tick" /> : index + 1}</i>
          {step.label}
        </li>
      ))}
    </ol>
  );
}

function Table({ columns, rows }: BlockOf<'table'>): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Block({ block }: { block: ShownBlock }): JSX.Element {
  const { input, setInput } = usePanel();
  switch (block.type) {
    case 'text':
      return <Text {...block} />;
    case 'bar':
      return <Bar {...block} />;
    case 'list':
      return (
        <ul class="list">
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
    case 'table':
      return <Table {...block} />;
    case 'facts':
      return (
        <dl class="facts">
          {block.facts.map(({ label, value }) => (
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      );
    case 'steps':
      return <Steps {...block} />;
    case 'button':
      return (
        <div class="actions">
          <Action action={block} />
        </div>
      );
    case 'actions':
      return (
        <div class="actions">
          <Actions actions={block.actions} />
        </div>
      );
    case 'form':
      return <FormBlock {...block} />;
    case 'choice':
      return (
        <label class="row">
          {block.label}
          <Choice field={block} />
        </label>
      );
    case 'tabs':
      return (
        <Tabs
          tabs={block.tabs.map(({ value, label }) => ({ id: value, name: label }))}
          chosen={block.chosen}
          onChoose={(id) => setInput({ ...input, offset: 0, [block.name]: id })}
        />
      );
    case 'rows':
      return <Rows {...block} Nested={Blocks} />;
    case 'history':
      return <History {...block} Nested={Blocks} />;
    case 'grid':
      return <Grid {...block} />;
    case 'section':
      return (
        <div class="stack" role="group" aria-label={block.title}>
          {block.title && <h3>{block.title}</h3>}
          <Blocks blocks={block.blocks} />
        </div>
      );
    case 'columns':
      return (
        <div class="columns">
          {block.columns.map((blocks) => (
            <div class="stack">
              <Blocks blocks={blocks} />
            </div>
          ))}
        </div>
      );
    default:
      return <p class="prose">{textOfBlock(block).join('\n')}</p>;
  }
}

/** What was typed in a form is kept while other blocks come and go, and is lost if its input changes. */
function nameOf(block: ShownBlock): string {
  if (block.type === 'form') return JSON.stringify([block.command, block.input]);
  return block.type === 'section' ? `section ${block.title ?? ''}` : block.type;
}

/** Draws a panel's blocks. All of their text stays text. */
export function Blocks({ blocks }: { blocks: readonly ShownBlock[] }): JSX.Element {
  return (
    <>
      {keyed(blocks, nameOf).map(([key, block]) => (
        <Block key={key} block={block} />
      ))}
    </>
  );
}
