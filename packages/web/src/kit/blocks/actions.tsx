import type { JsonObject, ShownPanelAction } from '@applejack/core';
import type { JSX } from 'preact';
import { Do } from '../do.tsx';
import { usePlay } from '../play.ts';
import { useSession } from '../session.ts';
import { isObject, usePanel, type PanelState } from './panel-state.ts';

/** Does what an action asks for once its command has worked. */
export function follow(
  panel: PanelState,
  { after }: ShownPanelAction,
  input: JsonObject,
  output: unknown,
): void {
  if (after === 'close') panel.close();
  if (after === 'select')
    panel.setInput({ ...panel.input, ...input, ...(isObject(output) ? output : {}) });
}

/** A function that takes an action at once, with no question asked. */
export function useTake(): (action: ShownPanelAction) => void {
  const { attempt, connection, show } = useSession();
  const { open } = usePlay();
  const panel = usePanel();
  return (action) => {
    const { unavailable, input = {} } = action;
    if (unavailable !== undefined) show(unavailable, 'warning');
    else if ('command' in action)
      attempt(
        connection
          .run(action.command, input)
          .then((output) => follow(panel, action, input, output)),
      );
    else if (action.panel === panel.name) panel.setInput(input);
    else open({ name: action.panel, input });
  };
}

export function Action({ action }: { action: ShownPanelAction }): JSX.Element {
  const { label, symbol, input = {}, isQuiet, unavailable, ask, done, version } = action;
  const panel = usePanel();
  const take = useTake();
  if ('command' in action)
    return (
      <Do
        command={action.command}
        input={input}
        whyNot={unavailable}
        asks={ask}
        done={done}
        version={version}
        isStale={panel.isStale}
        onDone={(output) => follow(panel, action, input, output)}
        label={symbol && label}
        quiet={isQuiet}
      >
        {symbol ?? label}
      </Do>
    );
  return (
    <button
      type="button"
      class={isQuiet ? 'quiet' : ''}
      aria-label={symbol && label}
      aria-disabled={unavailable !== undefined}
      title={unavailable}
      onClick={() => take(action)}
    >
      {symbol ?? label}
    </button>
  );
}

/** Gives each part a key that holds while others of its list come and go. */
export function keyed<T>(parts: readonly T[], nameOf: (part: T) => string): [string, T][] {
  const counts = new Map<string, number>();
  return parts.map((part) => {
    const name = nameOf(part);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return [`${name} ${count}`, part];
  });
}

export function Actions({
  actions = [],
}: {
  actions: readonly ShownPanelAction[] | undefined;
}): JSX.Element {
  return (
    <>
      {keyed(actions, (each) => ('command' in each ? each.command : each.panel)).map(
        ([key, action]) => (
          <Action key={key} action={action} />
        ),
      )}
    </>
  );
}
