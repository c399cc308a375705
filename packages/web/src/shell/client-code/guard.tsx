import { Refusal } from '@applejack/core';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { useClients } from '../../kit/clients.ts';
import { useSession } from '../../kit/session.ts';

interface GuardProps {
  /** Called with the script's URL, where that is known. Without it, the fault is the children's. */
  readonly onFault: (script?: string) => void;
  readonly children: ComponentChildren;
}

/**
 * Catches what client code throws. A render or an effect throws up the tree. A handler, a timer or a
 * promise throws to the page, and is known by the script in its stack.
 */
export function Guard({ onFault, children }: GuardProps): JSX.Element {
  const { show } = useSession();
  const clients = useClients();
  const latest = useRef({ clients, onFault });
  latest.current = { clients, onFault };

  useErrorBoundary((error: unknown) => {
    console.warn('A window threw.', error);
    onFault();
  });

  useEffect(() => {
    function handle(event: Event, error: unknown, file = ''): void {
      if (error instanceof Refusal) {
        event.preventDefault();
        show(error.message, 'warning');
        return;
      }
      const trace = `${file} ${error instanceof Error ? (error.stack ?? '') : ''}`;
      const culprit = latest.current.clients.find(({ script }) => script && trace.includes(script));
      if (!culprit) return;
      event.preventDefault();
      console.warn('Client code threw.', error);
      latest.current.onFault(culprit.script);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('error', (event) => handle(event, event.error, event.filename), { signal });
    addEventListener('unhandledrejection', (event) => handle(event, event.reason), { signal });
    return (): void => listening.abort();
  }, []);

  return <>{children}</>;
}
