import { definePanel, type Block } from '@applejack/core';
import { RevokeWarrant, WarrantKind } from '@applejack/law';
import { Interactions, type Action } from '@applejack/world';
import { EndLockdown, MAYOR, RequestWarrant, StartLockdown } from './contract.ts';
import type { Deps } from './deps.ts';
import {
  AskForLabel,
  AskLabel,
  DeskTitle,
  GroundsLabel,
  IssueForLabel,
  IssueLabel,
  KindLabel,
  KindName,
  LiftLabel,
  LockdownLabel,
  LockdownTooSoon,
  NameLabel,
  NoWarrants,
  RevokeLabel,
} from './messages.ts';
import { LEADERS, OFFICIALS, servesAs } from './offices.ts';
import { Lockdowns, TOWN } from './tables.ts';

const MAX_LISTED = 50;
const DeskPanel = definePanel({ name: 'officials.desk', title: DeskTitle(), display: 'on-demand' });

function warrantForm(isLeader: boolean): Block {
  const options = WarrantKind.options.map((kind) => ({ value: kind, label: KindName({ kind }) }));
  return {
    type: 'form',
    label: isLeader ? IssueLabel() : AskLabel(),
    command: RequestWarrant.name,
    fields: [
      { name: 'name', label: NameLabel(), kind: 'text' },
      { name: 'kind', label: KindLabel(), kind: 'select', options },
      { name: 'grounds', label: GroundsLabel(), kind: 'text' },
    ],
  };
}

/** Gives officials on duty their panel, and offers them warrants on those in reach. */
export function showDesk(deps: Deps): void {
  const { characters, hud, jobs, law, registries, store } = deps;
  const { offices } = deps.settings;
  const lockdowns = store.open(Lockdowns);

  function warrantBlocks(viewerId: string): Block[] {
    const warrants = law
      .warrants()
      .slice(0, MAX_LISTED)
      .map((warrant) => ({ ...warrant, name: characters.require(warrant.characterId).name }));
    if (!warrants.length) return [{ type: 'text', text: NoWarrants() }];
    const rows = warrants.map(({ name, kind, grounds }) => [name, KindName({ kind }), grounds]);
    const buttons = warrants
      .filter(
        ({ characterId: subjectId }) =>
          !law.whyNot({ characterId: viewerId, power: 'revoke-warrant', subjectId }),
      )
      .map(({ characterId, kind, name }): Block => ({
        type: 'button',
        label: RevokeLabel({ name, kind }),
        command: RevokeWarrant.name,
        input: { characterId, kind },
      }));
    return [
      { type: 'table', columns: [NameLabel(), KindLabel(), GroundsLabel()], rows },
      ...buttons,
    ];
  }

  function lockdownBlock(): Block {
    const lockdown = lockdowns.get(TOWN);
    if (!lockdown) return { type: 'button', label: LockdownLabel(), command: StartLockdown.name };
    if (lockdown.isInForce)
      return { type: 'button', label: LiftLabel(), command: EndLockdown.name };
    return { type: 'text', text: LockdownTooSoon() };
  }

  hud.register(DeskPanel, ({ actor: { characterId } }) => {
    if (!servesAs(jobs, characterId, OFFICIALS)) return null;
    const blocks = [
      ...warrantBlocks(characterId),
      warrantForm(servesAs(jobs, characterId, LEADERS)),
    ];
    return jobs.isOnDuty(characterId, MAYOR) ? [...blocks, lockdownBlock()] : blocks;
  });

  registries.open(Interactions).add({
    place: (characterId, { name }) =>
      offices.includes(name) && servesAs(jobs, characterId, OFFICIALS)
        ? [{ label: DeskTitle(), panel: DeskPanel }]
        : [],

    character(characterId, otherId): Action[] {
      if (!servesAs(jobs, characterId, OFFICIALS) || law.isJailed(otherId)) return [];
      const labelOf = servesAs(jobs, characterId, LEADERS) ? IssueForLabel : AskForLabel;
      const { name } = characters.require(otherId);
      return WarrantKind.options
        .filter((kind) => !law.warrantFor(otherId, kind))
        .map((kind) => ({
          label: labelOf({ kind }),
          command: RequestWarrant,
          input: { name, kind },
        }));
    },
  });
}
