import { z } from 'zod';

export const MAX_PLATE_LENGTH = 10;

/** What a plate may say. */
export const Plate = z
  .string()
  .trim()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} -]{0,9}$/u,
    'A plate is 1 to 10 letters, digits, spaces and hyphens',
  );
