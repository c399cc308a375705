import { Money } from '@applejack/core';
import { z } from 'zod';

export const CharacterId = z.string().min(1).max(100);
export const Account = z.string().min(1).max(200);
export const Amount = Money.positive();

export const Statement = z.object({
  /** Newest first. */
  lines: z.array(
    z.object({
      /** Of the commit, in the journal. */
      sequence: z.int(),
      realTimeMs: z.number(),
      from: z.string(),
      to: z.string(),
      amount: z.int(),
      /** The amount, below 0 if it left this account. */
      change: z.int(),
      reason: z.string(),
      /** The reason, in the reader's language. */
      description: z.string(),
      /** The name of the other side, if that is a character or a shared account. */
      counterparty: z.string().nullable(),
      /** The name of the character whose command moved it. */
      by: z.string().nullable(),
      isReversed: z.boolean(),
    }),
  ),
  next: z.string().nullable(),
});

export const MAX_NAME_LENGTH = 64;

/** The name of a shared account: one line, with something visible in it. */
export const AccountName = z
  .string()
  .trim()
  .max(MAX_NAME_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, 'expected one line of text')
  .regex(/[\p{L}\p{N}]/u, 'expected a letter or a digit');
