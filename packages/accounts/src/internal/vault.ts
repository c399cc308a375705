import type { ServiceResolver } from '@applejack/core';
import { CredentialStore, Secrets, type CodeKind } from '../ports.ts';
import { Attempts } from './attempts.ts';
import type { Settings } from './settings.ts';
import type { SteadyClock } from './steady-clock.ts';
import { Tokens } from './tokens.ts';

export const DAY_MS = 86_400_000;

export interface Ports {
  readonly credentials: CredentialStore;
  readonly secrets: Secrets;
}

/** All that has to do with secrets. */
export interface Vault extends Ports {
  readonly attempts: Attempts;
  readonly tokens: Tokens;
  /** Stores a code's hash. The code is a new one, unless it is given. */
  addCode(
    kind: CodeKind,
    subject: string,
    expiresAtMs: number | null,
    code?: string,
  ): Promise<string>;
  /** Gives `undefined` for a code that is unknown or has expired. */
  subjectOf(kind: CodeKind, code: string): Promise<string | undefined>;
}

/** Throws if the host supplied no ports. A town that never handles a secret needs none. */
export type OpenVault = () => Vault;

export function portsOf(services: ServiceResolver): Ports | undefined {
  const credentials = services.getService(CredentialStore);
  const secrets = services.getService(Secrets);
  return credentials && secrets && { credentials, secrets };
}

export function createVault(
  clock: SteadyClock,
  settings: Settings,
  ports: Ports | undefined,
): OpenVault {
  if (!ports) {
    return () => {
      throw new Error(
        'Logins and keys need the ports CredentialStore and Secrets. Supply both with supplyPort.',
      );
    };
  }
  const { credentials, secrets } = ports;

  const vault: Vault = {
    ...ports,
    attempts: new Attempts(clock, settings.attempts),
    tokens: new Tokens({ ...ports, clock, lifetimeMs: settings.tokenLifetimeDays * DAY_MS }),
    async addCode(kind, subject, expiresAtMs, code = secrets.makeToken()) {
      await credentials.addCode({ kind, subject, expiresAtMs, codeHash: secrets.hashToken(code) });
      return code;
    },
    async subjectOf(kind, code) {
      const found = await credentials.findCode(kind, secrets.hashToken(code));
      return (found?.expiresAtMs ?? Infinity) > clock.realNow() ? found?.subject : undefined;
    },
  };
  return () => vault;
}
