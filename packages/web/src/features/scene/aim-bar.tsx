import { AimView, type ShownAim } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Picture } from '../../kit/icon.tsx';
import { useShortcut } from '../../kit/keys.ts';
import { t } from '../../kit/language.ts';
import { usePlay } from '../../kit/play.ts';
import { useSession, useView } from '../../kit/session.ts';
import { headingOf, showHeading, useTrigger } from './aim.ts';

/** A shorter drag aims nowhere, so a stray tap does nothing, and dragging back calls it off. */
const DEAD_ZONE_PIXELS = 14;

/** The round button from which a finger drags to aim. Letting go is the press. */
function Stick({ aim }: { aim: ShownAim }): JSX.Element {
  const trigger = useTrigger();
  const start = useRef<PointerEvent | undefined>(undefined);
  useEffect(() => (): void => showHeading(undefined), []);

  function headingAt({ clientX, clientY }: PointerEvent): number | undefined {
    if (!start.current) return undefined;
    const [right, down] = [clientX - start.current.clientX, clientY - start.current.clientY];
    return Math.hypot(right, down) < DEAD_ZONE_PIXELS ? undefined : headingOf(right, down);
  }
  function end(): void {
    start.current = undefined;
    showHeading(undefined);
  }

  return (
    <div
      class="stick"
      role="img"
      aria-label={aim.label}
      onPointerDown={(event) => {
        start.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => showHeading(headingAt(event))}
      onPointerUp={(event) => {
        const heading = headingAt(event);
        end();
        if (heading !== undefined) trigger(aim, heading);
      }}
      onPointerCancel={end}
    >
      {aim.icon && <Picture url={aim.icon} />}
    </div>
  );
}

/** What a press does now, and the ways to start or stop aiming. Q takes the first. */
export function AimBar(): JSX.Element | null {
  const { attempt, connection } = useSession();
  const { opened } = usePlay();
  const { aim, actions = [] } = useView(AimView) ?? {};
  const [first] = actions;

  useShortcut(({ code }) => {
    if (code !== 'KeyQ' || !first || opened) return false;
    attempt(connection.run(first.command, first.input));
    return true;
  });

  if (!aim && !first) return null;
  return (
    <section class={aim ? 'card aim' : 'aim'} aria-label={t('Aiming')}>
      {aim && (
        <p>
          <b class="by-mouse">{t('Click: {action}', { action: aim.label })}</b>
          <b class="by-touch">{aim.label}</b>
          {aim.caption && <span>{aim.caption}</span>}
          <small class="hint by-mouse">{t('Right-click to walk')}</small>
          <small class="hint by-touch">{t('Drag the round button, and let go')}</small>
        </p>
      )}
      {actions.map((action) => (
        <button
          key={JSON.stringify([action.command, action.input])}
          class="quiet"
          aria-keyshortcuts={action === first ? 'Q' : undefined}
          onClick={() => attempt(connection.run(action.command, action.input))}
        >
          {action === first && <kbd aria-hidden="true">Q</kbd>}
          {action.label}
        </button>
      ))}
      {aim && <Stick aim={aim} />}
    </section>
  );
}
