import type { Frozen } from '@applejack/core';
import { z } from 'zod';
import { MAX_FIELD_LENGTH } from '../internal/limits.ts';

/** What one of a character's fields holds. */
export const FieldValue = z.union([z.string().max(MAX_FIELD_LENGTH), z.number(), z.boolean()]);
/** What one of a character's fields holds. */
export type FieldValue = z.output<typeof FieldValue>;

/** Values by the id of their field. Empty text stands for none. */
export const FieldValues = z.record(z.string().max(200), FieldValue);
/** Values by the id of their field. */
export type FieldValues = Frozen<z.output<typeof FieldValues>>;
