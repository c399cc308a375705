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

/** For an error from making a connection. */
export function unreachable(thrown: unknown): string {
  const error = toError(thrown);
  return `PostgreSQL cannot be reached at storage.url (${'code' in error ? String(error.code) : error.message}).`;
}
