import { NoticeFilters, Refusal, defineMessage, definePanel, defineTable } from '@applejack/core';
import { z } from 'zod';
import { BlockPlayer, IgnoreBlocks, ShowBlocks, UnblockPlayer } from '../contract.ts';
import { UnblockableCommands, type Blocks } from '../services.ts';
import type { Deps } from './deps.ts';

const MAX_BLOCKS = 100;

/**
 * One for each character that was named, so that the list never shows which are one player's. It
 * outlasts that character, or deleting it would lift the block.
 */
const BlockRows = defineTable({
  name: 'characters.blocks',
  row: z.object({
    id: z.string(),
    accountId: z.string(),
    blockedAccountId: z.string(),
    namedId: z.string(),
    name: z.string(),
  }),
  indexes: {
    blocker: ({ accountId }) => accountId,
    blocked: ({ blockedAccountId }) => blockedAccountId,
  },
});

type Named = Record<'name', string>;
const Title = defineMessage('characters.blocks-title', 'Blocked players');
const Hint = defineMessage(
  'characters.blocks-hint',
  'You get no chat, messages or requests from a blocked player, and they are not told. Staff and the law still reach you.',
);
const Nobody = defineMessage('characters.blocks-empty', 'You have blocked nobody.');
const BlockLabel = defineMessage('characters.block-label', 'Block');
const UnblockLabel = defineMessage('characters.unblock-label', 'Unblock');
const WhomLabel = defineMessage('characters.block-whom', "Their character's name");
const Blocked = defineMessage<Named>('characters.blocked', 'You have blocked {name}.');
const Unblocked = defineMessage<Named>('characters.unblocked', 'You have unblocked {name}.');
const NotBlocked = defineMessage('characters.not-blocked', 'You have not blocked that character.');
const OwnCharacter = defineMessage('characters.block-own', 'You cannot block your own character.');
const TooMany = defineMessage<{ max: number }>(
  'characters.too-many-blocks',
  'You can block {max} characters at most. Unblock one first.',
);

const BlocksPanel = definePanel({
  name: ShowBlocks.name,
  title: Title(),
  display: 'window',
  size: 'narrow',
});

/** The button that opens the list. */
export const BLOCKS_BUTTON = { label: Title(), panel: BlocksPanel.name, isQuiet: true };

function blockersOf({ permissions, store }: Deps): (accountId: string) => string[] {
  const rows = store.open(BlockRows);
  return (accountId) => {
    if (!rows.count('blocked', accountId)) return [];
    if (permissions.has({ kind: 'player', id: accountId, accountId }, IgnoreBlocks)) return [];
    return rows.find('blocked', accountId).map((row) => row.accountId);
  };
}

export function createBlocks(deps: Deps): Blocks {
  const blockers = blockersOf(deps);
  const accountOf = (characterId: string): string => deps.characters.require(characterId).accountId;
  return {
    isBlocked: (senderId, receiverId) =>
      blockers(accountOf(senderId)).includes(accountOf(receiverId)),
  };
}

export function withholdBlockedNotices(deps: Deps): void {
  const blockers = blockersOf(deps);
  const unblockable = deps.registries.open(UnblockableCommands);
  deps.permissions.declare(IgnoreBlocks);
  deps.registries.open(NoticeFilters).add(({ accountId }, command) => {
    const accountIds = accountId === undefined ? [] : blockers(accountId);
    const covers = (name: string): boolean => `${command}.`.startsWith(`${name}.`);
    return accountIds.length && !unblockable.all().some(covers) ? accountIds : [];
  });
}

export function serveBlocks({ characters, commands, hud, notices, store }: Deps): void {
  const rows = store.open(BlockRows);

  commands.handle(BlockPlayer, ({ actor, input }) => {
    const { accountId } = characters.require(actor.characterId);
    const {
      id: namedId,
      accountId: blockedAccountId,
      name,
    } = characters.require(input.characterId);
    const id = `${accountId}:${namedId}`;
    if (blockedAccountId === accountId) throw new Refusal(OwnCharacter());
    if (!rows.get(id) && rows.count('blocker', accountId) >= MAX_BLOCKS)
      throw new Refusal(TooMany({ max: MAX_BLOCKS }));
    rows.put({ id, accountId, blockedAccountId, namedId, name });
    notices.toast({ accountId }, Blocked({ name }));
  });

  commands.handle(UnblockPlayer, ({ actor, input }) => {
    const { accountId } = characters.require(actor.characterId);
    const row = rows.get(`${accountId}:${input.characterId}`);
    if (!row) throw new Refusal(NotBlocked());
    rows.delete(row.id);
    notices.toast({ accountId }, Unblocked({ name: row.name }));
  });

  commands.handle(ShowBlocks, ({ actor: { characterId } }) =>
    hud.open({ characterId }, BlocksPanel),
  );

  hud.register(BlocksPanel, ({ actor }) => [
    { type: 'text', style: 'hint', text: Hint() },
    {
      type: 'rows',
      empty: Nobody(),
      rows: rows
        .find('blocker', characters.require(actor.characterId).accountId)
        .map(({ namedId, name }) => ({
          id: namedId,
          title: name,
          actions: [
            { label: UnblockLabel(), command: UnblockPlayer.name, input: { characterId: namedId } },
          ],
        })),
    },
    {
      type: 'form',
      label: BlockLabel(),
      command: BlockPlayer.name,
      fields: [{ name: 'characterId', label: WhomLabel(), kind: 'character', isRequired: true }],
    },
  ]);
}
