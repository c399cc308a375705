import type { FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { useClients } from '../kit/clients.ts';
import { t } from '../kit/language.ts';
import { PanelWindow } from '../kit/panel-window.tsx';
import { usePlay, type Opened } from '../kit/play.ts';
import { useSession } from '../kit/session.ts';
import { Guard } from './client-code/guard.tsx';

/**
 * The one window that is open, if any: client code's, or else the panel of that name. One that throws
 * gives way to the panel, until it is opened again or its code changes.
 */
export function OpenWindow(): JSX.Element {
  const { show } = useSession();
  const { features, opened } = usePlay();
  const [failed, setFailed] = useState<{ opened: Opened; Window: FunctionComponent }>();
  const name = opened?.name ?? '';
  const client = useClients().findLast(({ definition: { windows = {} } }) =>
    Object.hasOwn(windows, name),
  );
  const own =
    client?.definition ?? features.find(({ windows = {} }) => Object.hasOwn(windows, name));
  const wanted = own?.windows?.[name];
  const Window = failed?.opened === opened && failed?.Window === wanted ? undefined : wanted;

  function fail(script = client?.script): void {
    if (!opened || !Window || script !== client?.script) return;
    setFailed({ opened, Window });
    show(t('That window stopped working.'), 'warning');
  }

  // A window that has gone can still throw as it cleans up. That goes past its own guard, which went with it.
  useErrorBoundary((error: unknown) => console.warn('A window threw as it closed.', error));

  return (
    <Guard key={JSON.stringify([opened, client?.script])} onFault={fail}>
      {opened && (Window ? <Window /> : <PanelWindow {...opened} isStandIn={!!wanted} />)}
    </Guard>
  );
}
