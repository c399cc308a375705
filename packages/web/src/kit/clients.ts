import type { ClientDefinition, Kit } from '@applejack/ui';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** Client code that is running: the page's own, or a plugin's, with its own words and files. */
export interface RunningClient extends Pick<Kit, 't' | 'fileUrl'> {
  /** A plugin's script's URL, which its errors have in their stacks. */
  readonly script?: string;
  readonly definition: ClientDefinition;
}

export const ClientsContext = createContext<readonly RunningClient[]>([]);

/** The page's own first. Where two have a window, a tool or a kind of thing, the later wins. */
export const useClients = (): readonly RunningClient[] => useContext(ClientsContext);
