import { Ban, Kick, Mute, Unmute } from '@applejack/accounts';
import {
  Refusal,
  type Block,
  type CharacterActor,
  type CommandDefinition,
  type FormField,
  type PanelAction,
  type PanelRow,
} from '@applejack/core';
import { Bring, GoTo, SendBack, Spectate } from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { OnlinePlayer } from './online.ts';
import { PlayerPanel, StaffPanel } from './panels.ts';
import { Returns } from './tables.ts';

export const mayRun = (
  { permissions }: Deps,
  actor: CharacterActor,
  { permission }: CommandDefinition,
): boolean => !permission || permissions.has(actor, permission);

/** A line of the online list, with what the viewer may do to that player. */
export function playerRow(
  deps: Deps,
  actor: CharacterActor,
  { character, account }: OnlinePlayer,
): PanelRow {
  const { conditions, moderation, presence, roles, store } = deps;
  const { id: characterId, name } = character;
  const input = { characterId };
  const isOther = characterId !== actor.characterId;
  const isBelow = isOther && roles.hasRankOver(actor, account.id);
  const offers: [boolean, CommandDefinition, Omit<PanelAction, 'panel' | 'command'>][] = [
    [isOther, GoTo, { label: Say.GoToLabel(), after: 'close' }],
    [isBelow, Bring, { label: Say.BringLabel(), after: 'close' }],
    [isBelow && !!store.open(Returns).get(characterId), SendBack, { label: Say.SendBackLabel() }],
    [isBelow, Spectate, { label: Say.SpectateLabel(), after: 'close' }],
  ];
  const labels = [
    ...account.roles.filter((role) => role !== 'player'),
    ...(isBelow ? conditions.labelsOf(characterId) : []),
    ...(presence.isIdle(characterId) ? [Say.IdleTag()] : []),
    ...(moderation.muteOf(account.id) ? [Say.MutedTag()] : []),
  ];
  const actions: PanelAction[] = offers
    .filter(([isOffered, command]) => isOffered && mayRun(deps, actor, command))
    .map(([, command, action]) => ({ ...action, command: command.name, input, isQuiet: true }));
  if (isBelow && [Kick, Mute, Ban].some((command) => mayRun(deps, actor, command)))
    actions.push({ label: Say.ModerateLabel(), panel: PlayerPanel.name, input, isQuiet: true });
  return {
    id: characterId,
    characterId,
    title: name,
    details: [Say.AccountLine({ name: account.name })],
    tags: labels.map((text) => ({ text })),
    actions,
  };
}

const REASON: FormField = { name: 'reason', label: Say.ReasonField(), kind: 'text', max: 500 };
const MINUTES: FormField = {
  name: 'minutes',
  label: Say.MinutesField(),
  kind: 'number',
  min: 1,
  initial: 60,
};

export function showPlayer(deps: Deps): void {
  const { accounts, characters, hud, moderation, roles } = deps;

  hud.register(PlayerPanel, ({ actor, input: { characterId } }) => {
    const { accountId, name } = characters.require(characterId);
    if (accountId === actor.accountId) throw new Refusal(Say.NotYourself());
    roles.requireRankOver(actor, accountId);
    const account = { name: accounts.get(accountId)?.name ?? name };
    const common = { input: { account: accountId }, done: Say.Done() };
    const may = (command: CommandDefinition): boolean => mayRun(deps, actor, command);
    const [timed, ...alternatives] = [
      ...(may(Mute) ? [{ ...common, label: Say.MuteLabel(), command: Mute.name }] : []),
      ...(may(Ban)
        ? [{ ...common, label: Say.BanLabel(), command: Ban.name, ask: Say.BanQuestion(account) }]
        : []),
    ];

    const blocks: Block[] = [{ type: 'text', style: 'hint', text: Say.AccountLine(account) }];
    if (moderation.muteOf(accountId) && may(Unmute)) {
      const actions = [{ ...common, label: Say.UnmuteLabel(), command: Unmute.name }];
      blocks.push({ type: 'text', style: 'note', text: Say.MutedTag(), actions });
    }
    if (timed) blocks.push({ type: 'form', ...timed, alternatives, fields: [REASON, MINUTES] });
    if (may(Kick))
      blocks.push({
        type: 'form',
        ...common,
        label: Say.KickLabel(),
        command: Kick.name,
        fields: [REASON],
      });
    blocks.push({
      type: 'actions',
      actions: [
        { label: Say.ListLabel(), panel: StaffPanel.name, input: { tab: 'online' }, isQuiet: true },
      ],
    });
    return { title: name, blocks };
  });
}
