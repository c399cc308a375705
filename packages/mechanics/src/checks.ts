/** Whether circumstances help or hinder. Each rule system says what that does to its dice. */
export type Edge = 'none' | 'advantage' | 'disadvantage';

/** A total, measured against a difficulty. */
export interface Check {
  readonly total: number;
  readonly difficulty: number;
  readonly isSuccess: boolean;
  /** By how much it beat the difficulty. A failure's is negative. */
  readonly margin: number;
}

/** A check succeeds when its total meets or beats the difficulty. */
export function check(total: number, difficulty: number): Check {
  if (!Number.isSafeInteger(total) || !Number.isSafeInteger(difficulty)) {
    throw new RangeError(`A check takes whole numbers, and got ${total} against ${difficulty}.`);
  }
  return { total, difficulty, isSuccess: total >= difficulty, margin: total - difficulty };
}
