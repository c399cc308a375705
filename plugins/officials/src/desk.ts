import { definePanel, type Block, type Text } from '@applejack/core';
import { Dismiss } from '@applejack/jobs';
import { MAX_GROUNDS_LENGTH, WarrantKind, warrantRow } from '@applejack/law';
import { Interactions, type Action } from '@applejack/world';
import {
  Appoint,
  COMMANDER,
  EndLockdown,
  MAYOR,
  RequestWarrant,
  StartLockdown,
} from './contract.ts';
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
      .map((warrant) => {
        const subjectId = warrant.characterId;
        const { name } = characters.require(subjectId);
        const canRevoke = !law.whyNot({
          characterId: viewerId,
          power: 'revoke-warrant',
          subjectId,
        });
        return warrantRow({ ...warrant, name, canRevoke }, unavailable);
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

  function commanderBlock(unavailable: Text | undefined): Block {
    const rows = jobs
      .holdersOf(COMMANDER)
      .slice(0, MAX_LISTED)
      .map((characterId) => {
        const { name } = characters.require(characterId);
        const dismiss = {
          label: Say.DismissLabel(),
          command: Dismiss.name,
          input: { characterId, job: COMMANDER },
          ask: Say.DismissQuestion({ name }),
          isQuiet: true,
          unavailable,
        };
        return { id: characterId, characterId, title: name, actions: [dismiss] };
      });
    const form: Block = {
      type: 'form',
      label: Say.AppointLabel(),
      command: Appoint.name,
      unavailable,
      fields: [
        {
          name: 'characterId',
          label: Say.NewCommanderLabel(),
          kind: 'character',
          isRequired: true,
        },
      ],
    };
    const list: Block = { type: 'rows', rows, empty: Say.NoCommander() };
    return { type: 'section', title: Say.CommanderTitle(), blocks: [list, form] };
  }

  hud.register(DeskPanel, ({ actor: { characterId } }) => {
    if (!servesAs(jobs, characterId, OFFICIALS)) return null;
    const unavailable = conditions.whyNot(characterId);
    const blocks = [
      warrantList(characterId, unavailable),
      warrantForm(servesAs(jobs, characterId, LEADERS), unavailable),
    ];
    return jobs.isOnDuty(characterId, MAYOR)
      ? [...blocks, lockdownBlock(unavailable), commanderBlock(unavailable)]
      : blocks;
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
