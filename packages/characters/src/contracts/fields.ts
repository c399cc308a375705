import type { Frozen } from '@applejack/core';
import { z } from 'zod';

/** The longest that the text in a character's field may be. */
export const MAX_FIELD_LENGTH = 1000;

/** What one of a character's fields holds. */
export const FieldValue = z.union([z.string().max(MAX_FIELD_LENGTH), z.number(), z.boolean()]);
/** What one of a character's fields holds. */
export type FieldValue = z.output<typeof FieldValue>;

/** Values by the id of their field. Empty text stands for none. */
export const FieldValues = z.record(z.string().max(200), FieldValue);
/** Values by the id of their field. */
export type FieldValues = Frozen<z.output<typeof FieldValues>>;
