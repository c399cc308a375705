import { z } from 'zod';

/** The longest that anyone's words can be, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 500;

/** One line of someone's words. It cannot pass for two, or turn the text around it backwards. */
export const Words = z
  .string()
  .trim()
  .min(1)
  .max(MAX_TEXT_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]*$/u, 'expected one line of text');
