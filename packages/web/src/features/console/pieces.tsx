import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { linkTo, type Address } from './address.ts';
import type { Reading } from './reading.ts';

/** Draws a reading's value, or says why there is none. */
export function Loaded<T>(props: {
  reading: Reading<T>;
  children: (value: T) => ComponentChildren;
}): JSX.Element {
  const { value, problem } = props.reading;
  return (
    <>
      {problem !== undefined && <p role="alert">{problem}</p>}
      {value !== undefined && props.children(value)}
      {value === undefined && problem === undefined && <p class="hint">{t('Loading…')}</p>}
    </>
  );
}

export function Card(props: {
  title: string;
  class?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`card ${props.class ?? ''}`} aria-label={props.title}>
      <header>
        <h2>
          <bdi>{props.title}</bdi>
        </h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

export function Table(props: {
  columns: readonly string[];
  empty: string;
  children: readonly JSX.Element[];
}): JSX.Element {
  if (!props.children.length) return <p class="hint">{props.empty}</p>;
  return (
    <table class={props.columns.length > 3 ? 'wide' : undefined}>
      <thead>
        <tr>
          {props.columns.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}

/** Names with their values. One whose value is empty is left out. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [string, ComponentChildren])[];
}): JSX.Element {
  return (
    <dl>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </>
        ))}
    </dl>
  );
}

/** A link to another part of the console, drawn as a button. */
export function LinkButton({ label, to }: { label: string; to: Address }): JSX.Element {
  return (
    <a class="button quiet" href={linkTo(to)}>
      {label}
    </a>
  );
}

/** On a small screen, leads from what was chosen back to the list that it hides. */
export function Back({ page }: { page: string }): JSX.Element {
  return (
    <a class="button quiet back" href={linkTo({ page })}>
      {t('Back to the list')}
    </a>
  );
}
