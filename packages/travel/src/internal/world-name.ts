import { z } from 'zod';

/** The `storage.world` of a world. */
export const WorldName = z
  .string()
  .regex(/^[a-z][a-z\d_-]{0,31}$/, 'expected up to 32 lowercase letters, digits and hyphens');
