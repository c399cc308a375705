import { definePanel } from '@applejack/core';
import { z } from 'zod';
import { SeeOnline } from '../contract.ts';
import * as Say from './messages.ts';

export const StaffPanel = definePanel({
  name: 'staff.desk',
  title: Say.StaffTitle(),
  display: 'window',
  size: 'wide',
  input: z.object({
    tab: z.enum(['online', 'reports', 'announce']).optional(),
    text: z.string().max(64).default(''),
    offset: z.int().nonnegative().default(0),
  }),
});

export const PlayerPanel = definePanel({
  name: 'staff.player',
  title: Say.ModerateLabel(),
  display: 'window',
  permission: SeeOnline,
  input: z.object({ characterId: z.string().max(100) }),
});

export const HelpPanel = definePanel({
  name: 'staff.help',
  title: Say.HelpTitle(),
  display: 'window',
});

export const HelpButton = definePanel({
  name: 'staff.help-button',
  title: Say.StaffTitle(),
  area: 'options',
});
