import type { Text } from '../values/phrases.ts';
import { defineService } from './services.ts';

/** Turns phrases into a reader's language. */
export interface Messages {
  /** `locale` falls back to its language, then to the town's, then to the English source. */
  format(text: Text, locale?: string): string;
}
export const Messages = defineService<Messages>('Messages');
