import { defineService } from './services.ts';

/** Chance and ids. Tests seed it. It is not fit for secrets. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  /** One of the choices, which must not be empty. */
  pick<T>(choices: readonly T[]): T;
  /** A new id of 18 letters and digits. Within one run, later ids sort after earlier ones. */
  id(): string;
}
export const Random = defineService<Random>('Random');
