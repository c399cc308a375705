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
    reconnectSeconds: z
      .number()
      .min(0)
      .max(600)
      .default(15)
      .describe('How long a lost connection costs nothing'),
    staySeconds: z
      .number()
      .min(1)
      .max(3600)
      .default(30)
      .describe('How long a character that must stay does so, before it is asked again'),
    maxStaySeconds: z
      .number()
      .min(0)
      .max(3600)
      .default(180)
      .describe('The longest stay. 0 for none'),
    fightSeconds: z
      .number()
      .min(0)
      .max(3600)
      .default(30)
      .describe('How long after a blow both count as in a fight'),
    idleSeconds: z
      .number()
      .min(10)
      .max(1_000_000)
      .nullable()
      .default(600)
      .describe('Null for never'),
    canShare: z
      .boolean()
      .default(false)
      .describe("Lets money and items pass between one account's characters"),
    linesPerMinute: z.number().positive().default(60),
    lineBurst: z.int().positive().default(10),
    maxHealth: z.int().min(1).max(1_000_000).default(100),
    respawnSeconds: z.number().min(0).max(86_400).default(30),
  }),
});
