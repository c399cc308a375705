import { InteractionsView, type ShownAction, type ShownTarget } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { moveFocusByArrows, useShortcut } from '../../kit/keys.ts';
import { usePlay } from '../../kit/play.ts';

/** What is in reach, with its actions. The first nine have number keys, and E takes the first that can be done. */
export function Interactions(): JSX.Element | null {
  const { attempt, connection, show } = useSession();
  const { open, opened } = usePlay();
  const targets = useView(InteractionsView)?.targets ?? [];
  const offers = targets.flatMap((target) => target.actions.map((action) => ({ target, action })));

  function take({ label }: ShownTarget, { type, name, input, unavailable }: ShownAction): void {
    if (unavailable !== undefined) show(unavailable, 'warning');
    else if (type === 'command') attempt(connection.run(name, input));
    else open({ name, input, label });
  }

  useShortcut(({ code }) => {
    const offer =
      code === 'KeyE'
        ? offers.find(({ action }) => action.unavailable === undefined)
        : offers[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
    if (!offer || opened) return false;
    take(offer.target, offer.action);
    return true;
  });

  if (!targets.length) return null;
  return (
    <section
      class="card reach"
      aria-label={t('In reach')}
      onKeyDown={(event) => {
        // After a click the focus stays here, and the arrows must still steer.
        if (event.target instanceof HTMLElement && event.target.matches(':focus-visible'))
          moveFocusByArrows(event);
      }}
    >
      {targets.map((target) => (
        <div
          key={`${target.type} ${target.kind ?? ''} ${target.id}`}
          role="group"
          aria-label={target.label}
        >
          <h3>{target.label}</h3>
          {target.actions.map((action) => {
            const number = offers.findIndex((offer) => offer.action === action) + 1;
            return (
              <button
                key={`${action.name} ${action.label}`}
                class="quiet"
                aria-disabled={action.unavailable !== undefined}
                aria-keyshortcuts={number < 10 ? String(number) : undefined}
                title={action.unavailable}
                onClick={() => take(target, action)}
              >
                {number < 10 && <kbd aria-hidden="true">{number}</kbd>}
                {action.label}
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}
