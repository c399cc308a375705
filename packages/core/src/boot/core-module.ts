import { z } from 'zod';
import { GameModule } from '../api/game-module.ts';
import { defineConfig } from '../api/settings.ts';

export const CoreConfig = defineConfig({
  name: 'core',
  schema: z.object({
    /** The language for readers whose own has no catalogue. */
    locale: z.string().min(2).default('en'),
    commandsPerSecond: z.number().positive().default(50),
    commandBurst: z.int().positive().default(500),
  }),
});

/**
 * Represents the kernel in the module graph. Its services exist before any stage runs and are open
 * to all, so declaring it in `dependsOn` is allowed and never needed.
 */
export class CoreModule extends GameModule {
  static readonly id = 'core';
  readonly name = 'Core';
}
