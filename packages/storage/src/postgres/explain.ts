import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import pg from 'pg';
import { DamageError } from '../encoding.ts';

/** By SQLSTATE. The server's own words are left out where they would show a part of the URL. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^28/, 'refused the user or password in storage.url'],
  [/^3D000/, 'has no database of the name in storage.url. Create it first'],
  [
    /^42501/,
    'does not let this user do that. It needs CREATE on the database, and to own its schemas',
  ],
  [/^53100/, 'has a full disk. Free some space, and start again'],
  [/^53300/, 'has no connection to spare'],
  [/^25006/, 'is read-only. Point storage.url at the primary'],
  [/^57P/, 'is starting or stopping. Try again'],
  [/^XX00[12]/, 'reports damaged data. Restore it from a backup'],
];

export function explainFor(name: string): (thrown: unknown) => Error {
  return (thrown) => {
    const error = toError(thrown);
    if (error instanceof DamageError) {
      return new BadInput(
        `${name} is damaged: ${error.message}. It was left as it is. Restore it from a backup.`,
        { cause: error },
      );
    }
    const cause =
      error instanceof pg.DatabaseError &&
      CAUSES.find(([code]) => code.test(error.code ?? ''))?.[1];
    return cause ? new BadInput(`PostgreSQL ${cause}.`, { cause: error }) : error;
  };
}

const codeOf = (error: Error): string | undefined =>
  'code' in error ? String(error.code) : undefined;

/** A code where there is one, since the words beside it may show a part of the URL. */
export function causeOf(thrown: unknown): string {
  const error = toError(thrown);
  return codeOf(error) ?? error.message;
}

/** For an error from making a connection. */
export function unreachable(thrown: unknown): string {
  return `PostgreSQL cannot be reached at storage.url (${causeOf(thrown)}).`;
}

const NETWORK_CODES =
  /^E(CONN\w+|TIMEDOUT|PIPE|(HOST|NET)(UNREACH|DOWN|RESET)|ADDRNOTAVAIL|NOTFOUND|AI_AGAIN)$/;
const NETWORK_MESSAGES = /^(timeout expired|Connection terminated|The connection stopped)/;

/** Whether waiting can cure an error from making a connection. It cannot cure a password or a certificate. */
export function isTemporary(thrown: unknown): boolean {
  const error = toError(thrown);
  const code = codeOf(error) ?? '';
  // A pooler reports a failed login as a broken protocol.
  if (error instanceof pg.DatabaseError)
    return /^(08|57P|53300)/.test(code) && !/authentication|password|SSL/.test(error.message);
  const isMissingSocket = code === 'ENOENT' && 'syscall' in error && error.syscall === 'connect';
  return isMissingSocket || NETWORK_CODES.test(code) || NETWORK_MESSAGES.test(error.message);
}

/** For an error from making a connection that waiting cannot cure. */
export function explainRefusal(thrown: unknown): Error {
  const error = toError(thrown);
  const say = (message: string): Error => new BadInput(message, { cause: error });
  if (error instanceof pg.DatabaseError)
    return error.code?.startsWith('08')
      ? say('PostgreSQL refused the login in storage.url.')
      : error;
  if (/SASL|password/i.test(error.message))
    return say('PostgreSQL asks for a password, and storage.url has none that it accepts.');
  if (/CERT|SSL|TLS|SIGNATURE|certificate/.test(`${causeOf(error)} ${error.message}`)) {
    return say(
      `TLS to PostgreSQL failed (${causeOf(error)}). Check the host, sslmode and the certificates in storage.url.`,
    );
  }
  if ('path' in error)
    return say(
      `${String(error.path)}, which storage.url names, cannot be opened (${causeOf(error)}).`,
    );
  return say(unreachable(error));
}
