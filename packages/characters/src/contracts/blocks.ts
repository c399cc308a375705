import { defineCommand, definePermission } from '@applejack/core';
import { z } from 'zod';

const Someone = z.object({ characterId: z.string().min(1).max(100) });

/** Lets staff reach those who have blocked them. */
export const IgnoreBlocks = definePermission({
  name: 'characters.ignore-blocks',
  description: 'Reach players who have blocked you',
  roles: ['moderator'],
});

/** It covers all of that player's characters, and they are not told. */
export const BlockPlayer = defineCommand({
  name: 'characters.block',
  description: "Stop getting a player's messages and requests",
  alias: 'block',
  tolerates: 'all',
  input: Someone,
});

/** It takes the character that was named in blocking, even if that has been deleted. */
export const UnblockPlayer = defineCommand({
  name: 'characters.unblock',
  description: "Get a player's messages and requests again",
  alias: 'unblock',
  tolerates: 'all',
  input: Someone,
});

/** Opens the panel of that name. */
export const ShowBlocks = defineCommand({
  name: 'characters.blocks',
  description: 'List the players whom you have blocked',
  alias: 'blocks',
  tolerates: 'all',
});
