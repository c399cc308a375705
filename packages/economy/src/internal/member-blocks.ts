import type { Block, PanelAction } from '@applejack/core';
import {
  AccountRole,
  CloseSharedAccount,
  LeaveSharedAccount,
  SetAccountRole,
} from '../contract.ts';
import type { ShownAccount } from './bank-views.ts';
import { Frozen, OwnerStays, ROLE_NAMES } from './messages.ts';
import { personField } from './panel-fields.ts';
import * as Say from './panel-messages.ts';

/** The form does not offer `owner`: that is given from a member's row, with a question that names them. */
const ROLE_OPTIONS = AccountRole.exclude(['owner']).options.map((value) => ({
  value,
  label: ROLE_NAMES[value],
}));

/** Who shares an account, and what the viewer may do about them. */
export function memberBlocks(shown: ShownAccount, viewerId: string): Block[] {
  const { account, balance, isFrozen, members } = shown;
  const isOwner = shown.role === 'owner';
  const named = { account: shown.name };

  function actionsFor({ characterId, name, role }: (typeof members)[number]): PanelAction[] {
    if (characterId === viewerId) {
      return [
        {
          label: Say.LeaveLabel(),
          command: LeaveSharedAccount.name,
          input: { account },
          ask: Say.AskLeave(named),
          unavailable: role === 'owner' ? OwnerStays() : undefined,
          isQuiet: true,
        },
      ];
    }
    if (!isOwner || role === 'owner') return [];
    const change = { command: SetAccountRole.name, isQuiet: true };
    return [
      {
        ...change,
        label: Say.MakeOwnerLabel(),
        input: { account, characterId, role: 'owner' },
        ask: Say.AskMakeOwner({ ...named, name }),
      },
      { ...change, label: Say.RemoveLabel(), input: { account, characterId, role: null } },
    ];
  }

  const rows = members.map((member) => ({
    id: member.characterId,
    title: member.name,
    details: [ROLE_NAMES[member.role]],
    actions: actionsFor(member),
  }));
  const forOwner: Block[] = [
    {
      type: 'form',
      label: Say.SetRoleLabel(),
      command: SetAccountRole.name,
      input: { account },
      isQuiet: true,
      fields: [
        personField('characterId'),
        { name: 'role', label: Say.RoleLabel(), kind: 'select', options: ROLE_OPTIONS },
      ],
    },
    {
      type: 'button',
      label: Say.CloseLabel(),
      command: CloseSharedAccount.name,
      input: { account },
      ask: Say.AskClose({ ...named, amount: balance }),
      unavailable: isFrozen ? Frozen() : undefined,
      isQuiet: true,
    },
  ];
  const blocks: Block[] = [{ type: 'rows', rows }, ...(isOwner ? forOwner : [])];
  return [{ type: 'section', title: Say.MembersTitle(), blocks }];
}
