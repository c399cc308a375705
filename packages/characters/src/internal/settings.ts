import { defineConfig } from '@applejack/core';
import { z } from 'zod';
import { Appearance } from '../contracts/looks.ts';
import { DEFAULT_PALETTE } from './palette.ts';

const { skin, hairStyle } = Appearance.shape;
const Colours = z.array(skin.toLowerCase()).min(1).max(24);

export const CharactersConfig = defineConfig({
  name: 'characters',
  schema: z.object({
    maxPerAccount: z.int().min(1).max(100).default(5),
    palette: z
      .object({
        skin: Colours.default(DEFAULT_PALETTE.skin),
        hair: Colours.default(DEFAULT_PALETTE.hair),
        hairStyle: z.array(hairStyle).min(1).max(24).default(hairStyle.options),
        top: Colours.default(DEFAULT_PALETTE.top),
        bottom: Colours.default(DEFAULT_PALETTE.bottom),
      })
      .prefault({}),
    linesPerMinute: z.number().positive().default(60),
    lineBurst: z.int().positive().default(10),
    maxHealth: z.int().min(1).max(1_000_000).default(100),
    respawnSeconds: z.number().min(0).max(86_400).default(30),
  }),
});
