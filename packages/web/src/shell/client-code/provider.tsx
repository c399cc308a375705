/// <reference types="vite/client" />
import { ClientCodeView, type ClientCode } from '@applejack/core';
import { supplyKit, type ClientDefinition } from '@applejack/ui';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ClientsContext, type RunningClient } from '../../kit/clients.ts';
import { useView } from '../../kit/session.ts';
import { kitFor } from './kit.tsx';
import { loadClient } from './load.ts';

const NOTHING = { files: {}, translations: {} };
const kit = kitFor(() => NOTHING);
supplyKit(kit);

const OWN: readonly RunningClient[] = Object.values(
  import.meta.glob<ClientDefinition>('../../windows/*/client.ts', {
    eager: true,
    import: 'default',
  }),
).map((definition) => ({ definition, t: kit.t, fileUrl: kit.fileUrl }));

interface LoaderProps {
  readonly code: ClientCode;
  readonly onChange: (id: string, client: RunningClient | undefined) => void;
}

/** Keeps one plugin's code running. An old version stays until the next has loaded, or failed to. */
function Loader({ code, onChange }: LoaderProps): JSX.Element | null {
  const latest = useRef(code);
  latest.current = code;
  useEffect(() => {
    let isWanted = true;
    void loadClient(() => latest.current)
      .catch((error: unknown) => {
        console.warn(`The client code of ${code.id} did not load.`, error);
        return undefined;
      })
      .then((client) => {
        if (isWanted) onChange(code.id, client);
      });
    return (): void => {
      isWanted = false;
    };
  }, [code.script]);
  useEffect(() => (): void => onChange(code.id, undefined), []);
  return code.style === undefined ? null : <link rel="stylesheet" href={code.style} />;
}

/** Runs the client code of the plugins that are running, for as long as they are. */
export function ClientCodeProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const plugins = useView(ClientCodeView)?.plugins;
  const [loaded, setLoaded] = useState<ReadonlyMap<string, RunningClient | undefined>>(new Map());
  const onChange: LoaderProps['onChange'] = (id, client) =>
    setLoaded((before) => new Map(before).set(id, client));
  const clients = useMemo(
    () => [...OWN, ...(plugins ?? []).flatMap(({ id }) => loaded.get(id) ?? [])],
    [plugins, loaded],
  );
  return (
    <ClientsContext.Provider value={clients}>
      {children}
      {plugins?.map((code) => (
        <Loader key={code.id} code={code} onChange={onChange} />
      ))}
    </ClientsContext.Provider>
  );
}
