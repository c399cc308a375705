import { Json } from '@applejack/core';
import { z } from 'zod';

/** One module's or plugin's part of a character that is between worlds. */
export const Parcel = z.object({ name: z.string(), contents: Json });
export type Parcel = z.output<typeof Parcel>;
