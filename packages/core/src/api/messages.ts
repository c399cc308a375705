import type { Text } from '../values/phrases.ts';
import { defineService } from './services.ts';

/** Turns phrases into a reader's language. */
export interface Messages {
  /** `locale` falls back to its language, then to the town's, then to the English source. */
  format(text: Text, locale?: string): string;
  /**
   * Picks from a reader's languages, most wanted first: the first that the town has, in any region.
   * If it has none of them, gives the first.
   */
  chooseLocale(wanted: readonly string[]): string | undefined;
}
export const Messages = defineService<Messages>('Messages');
