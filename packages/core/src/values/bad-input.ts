import { isRecord } from './json.ts';

const BAD_INPUT = Symbol.for('applejack.bad-input');

/** One thing that an owner has to fix. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

/** Words a problem as `file:line: message`. */
export function formatProblem({ file, line, message }: Problem): string {
  if (file === undefined) return message;
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** A fault in what the server was given, not in its code. It is shown with no stack trace. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
  readonly [BAD_INPUT] = true;
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[], options?: ErrorOptions) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map(formatProblem).join('\n'), options);
    this.problems = list;
  }

  /** Also recognises one made by a second copy of this package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== BadInput) return Function.prototype[Symbol.hasInstance].call(this, value);
    return isRecord(value) && BAD_INPUT in value;
  }
}

/** Carries on past bad input, so that the owner sees every problem at once. */
export class Problems {
  readonly found: Problem[] = [];

  /** Gives `undefined` if `step` throws `BadInput`. */
  async collect<T>(step: () => T): Promise<Awaited<T> | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.found.push(...error.problems);
      return undefined;
    }
  }
}
