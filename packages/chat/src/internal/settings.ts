import { defineConfig } from '@applejack/core';
import { z } from 'zod';

const Metres = z.number().min(0).max(200);
const Seconds = z.number().min(0);

export const ChatConfig = defineConfig({
  name: 'chat',
  schema: z.object({
    sayMetres: Metres.default(8),
    whisperMetres: Metres.default(3),
    yellMetres: Metres.default(16),
    oocCooldownSeconds: Seconds.default(10),
    advertCooldownSeconds: Seconds.default(150),
    advertPrice: z.int().min(0).default(60),
    aliases: z
      .record(
        z.string(),
        z
          .string()
          .regex(
            /^[\p{Ll}\p{Lo}\d-]{1,32}$/u,
            'expected one word in lower case, without the slash',
          ),
      )
      .default({})
      .describe('Other names for commands in chat, such as { radio: guild }'),
  }),
});
