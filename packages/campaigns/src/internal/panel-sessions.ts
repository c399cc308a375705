import type { Block, PanelRow, Text } from '@applejack/core';
import { EndSession, Narrate, StartSession, type LogLine } from '../contract.ts';
import type { PlaySession } from '../services.ts';
import type { Deps } from './deps.ts';
import { MAX_NARRATION_LENGTH, MAX_NOTE_LENGTH } from './fields.ts';
import * as Say from './labels.ts';
import { whyNotStart } from './sessions.ts';
import { SessionRows } from './tables.ts';
import type { ShownCampaign } from './views.ts';

const MAX_SHOWN_DICE = 6;

/** The session of this campaign that was asked for, or else its newest. */
export function shownSession(
  { playSessions }: Deps,
  campaignId: string,
  wantedId: string | undefined,
): PlaySession | undefined {
  const sessions = playSessions.of(campaignId);
  return sessions.find(({ id }) => id === wantedId) ?? sessions[0];
}

export function logRowOf({ kind, text, roll }: LogLine, id: string): PanelRow {
  if (kind === 'narration') return { id, title: text };
  if (!roll) return { id, title: '', details: [text] };
  const { dice, total, isSuccess } = roll;
  return {
    id,
    title: text,
    tags: dice.slice(0, MAX_SHOWN_DICE).map(({ label, value, isKept }) => ({
      text: (isKept ? Say.Die : Say.DroppedDie)({ label, value }),
    })),
    value: Say.Total({ total }),
    mood: isSuccess === null ? undefined : isSuccess ? 'good' : 'bad',
  };
}

function controls(deps: Deps, { id: campaignId, session }: ShownCampaign, silence?: Text): Block[] {
  const input = { campaignId };
  if (!session) {
    return [
      {
        type: 'form',
        label: Say.StartSession(),
        command: StartSession.name,
        input,
        after: 'select',
        unavailable: whyNotStart(deps, campaignId),
        fields: [{ name: 'title', label: Say.SessionTitle(), kind: 'text', max: MAX_NOTE_LENGTH }],
      },
    ];
  }
  return [
    {
      type: 'form',
      label: Say.Narrate(),
      command: Narrate.name,
      input,
      isQuiet: true,
      unavailable: silence,
      fields: [
        {
          name: 'text',
          label: Say.WhatHappens(),
          kind: 'text',
          max: MAX_NARRATION_LENGTH,
          isRequired: true,
        },
      ],
    },
    {
      type: 'button',
      label: Say.EndSession(),
      command: EndSession.name,
      input,
      isQuiet: true,
      ask: Say.EndSessionQuestion({ number: session.number }),
    },
  ];
}

/** A campaign's sessions, with the log of one. `silence` is why the viewer may not speak. */
export function sessionBlocks(
  deps: Deps,
  campaign: ShownCampaign,
  wantedId: string | undefined,
  silence?: Text,
): Block {
  const blocks = campaign.role === 'game-master' ? controls(deps, campaign, silence) : [];
  const shown = shownSession(deps, campaign.id, wantedId);
  if (shown) {
    const options = deps.playSessions.of(campaign.id).map(({ id, number, title }) => ({
      value: id,
      label: title ? Say.TitledSession({ number, title }) : Say.Session({ number }),
    }));
    const lines = deps.store.open(SessionRows).get(shown.id)?.lines ?? 0;
    blocks.push(
      {
        type: 'choice',
        name: 'sessionId',
        label: Say.Log(),
        kind: 'select',
        options,
        initial: shown.id,
      },
      { type: 'history', version: `${shown.id} ${lines}` },
    );
  } else blocks.push({ type: 'rows', rows: [], empty: Say.NoSessions() });
  return { type: 'section', title: Say.Sessions(), blocks };
}
