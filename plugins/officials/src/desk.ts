import { definePanel, type Block, type Text } from '@applejack/core';
import { MAX_GROUNDS_LENGTH, RevokeWarrant, WarrantKind } from '@applejack/law';
import { Interactions, type Action } from '@applejack/world';
import { EndLockdown, MAYOR, RequestWarrant, StartLockdown } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { LEADERS, OFFICIALS, servesAs } from './offices.ts';
import { Lockdowns, TOWN } from './tables.ts';

const MAX_LISTED = 50;
const DeskPanel = definePanel({
  name: 'officials.desk',
  title: Say.DeskTitle(),
  display: 'on-demand',
});

function warrantForm(isLeader: boolean, unavailable: Text | undefined): Block {
  const options = WarrantKind.options.map((kind) => ({
    value: kind,
    label: Say.KindName({ kind }),
  }));
  return {
    type: 'form',
    label: isLeader ? Say.IssueLabel() : Say.AskLabel(),
    command: RequestWarrant.name,
    unavailable,
    fields: [
      { name: 'name', label: Say.NameLabel(), kind: 'character', isRequired: true },
      { name: 'kind', label: Say.KindLabel(), kind: 'select', options },
      { name: 'grounds', label: Say.GroundsLabel(), kind: 'text', max: MAX_GROUNDS_LENGTH },
    ],
  };
}

/** Gives officials on duty their panel, and offers them warrants on those in reach. */
export function showDesk(deps: Deps): void {
  const { characters, conditions, hud, jobs, law, registries, store } = deps;
  const { offices } = deps.settings;
  const lockdowns = store.open(Lockdowns);

  function warrantList(viewerId: string, unavailable: Text | undefined): Block {
    const rows = law
      .warrants()
      .slice(0, MAX_LISTED)
      .map(({ characterId, kind, grounds, endsAtMs }) => {
        const { name } = characters.require(characterId);
        const power = { characterId: viewerId, power: 'revoke-warrant' } as const;
        const revoke = {
          label: Say.RevokeLabel(),
          command: RevokeWarrant.name,
          input: { characterId, kind },
          isQuiet: true,
          ask: Say.RevokeQuestion({ name, kind }),
          unavailable,
        };
        return {
          id: `${characterId} ${kind}`,
          title: name,
          details: [Say.KindName({ kind }), ...(grounds ? [grounds] : [])],
          untilMs: endsAtMs,
          actions: law.whyNot({ ...power, subjectId: characterId }) ? [] : [revoke],
        };
      });
    return { type: 'rows', rows, empty: Say.NoWarrants() };
  }

  function lockdownBlock(unavailable: Text | undefined): Block {
    const lockdown = lockdowns.get(TOWN);
    const button = { type: 'button', unavailable } as const;
    if (lockdown?.isInForce)
      return {
        ...button,
        label: Say.LiftLabel(),
        command: EndLockdown.name,
        ask: Say.LiftQuestion(),
      };
    if (lockdown)
      return {
        type: 'text',
        style: 'note',
        text: Say.LockdownTooSoon(),
        untilMs: lockdown.untilMs,
      };
    return {
      ...button,
      label: Say.LockdownLabel(),
      command: StartLockdown.name,
      ask: Say.LockdownQuestion(),
    };
  }

  hud.register(DeskPanel, ({ actor: { characterId } }) => {
    if (!servesAs(jobs, characterId, OFFICIALS)) return null;
    const unavailable = conditions.whyNot(characterId);
    const blocks = [
      warrantList(characterId, unavailable),
      warrantForm(servesAs(jobs, characterId, LEADERS), unavailable),
    ];
    return jobs.isOnDuty(characterId, MAYOR) ? [...blocks, lockdownBlock(unavailable)] : blocks;
  });

  registries.open(Interactions).add({
    place: (characterId, { name }) =>
      offices.includes(name) && servesAs(jobs, characterId, OFFICIALS)
        ? [{ label: Say.DeskTitle(), panel: DeskPanel }]
        : [],

    character(characterId, otherId): Action[] {
      if (!servesAs(jobs, characterId, OFFICIALS) || law.isJailed(otherId)) return [];
      const [labelOf, questionOf] = servesAs(jobs, characterId, LEADERS)
        ? [Say.IssueForLabel, Say.IssueQuestion]
        : [Say.AskForLabel, Say.AskQuestion];
      const { name } = characters.require(otherId);
      return WarrantKind.options
        .filter((kind) => !law.warrantFor(otherId, kind))
        .map((kind) => ({
          label: labelOf({ kind }),
          ask: questionOf({ name, kind }),
          command: RequestWarrant,
          input: { name, kind },
        }));
    },
  });
}
