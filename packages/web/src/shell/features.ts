/// <reference types="vite/client" />
import type { Feature } from '../kit/feature.ts';

/** The game's features: what each folder's `index` exports. */
export const FEATURES: readonly Feature[] = Object.values(
  import.meta.glob<Record<string, Feature>>('../features/*/index.{ts,tsx}', { eager: true }),
).flatMap((exported) => Object.values(exported));
