import { definePanel, type Block, type CharacterActor, type Text } from '@applejack/core';
import { z } from 'zod';
import { JoinCampaign, LeaveCampaign, MyCampaignsView, OpenCampaign } from '../contract.ts';
import { whyNotJoin } from './campaigns.ts';
import type { Deps } from './deps.ts';
import { MAX_NAME_LENGTH } from './fields.ts';
import * as Say from './labels.ts';
import { readLog } from './log.ts';
import { logRowOf, sessionBlocks, shownSession } from './panel-sessions.ts';
import { tableBlocks } from './panel-table.ts';
import { whyNotSpeak } from './voice.ts';
import type { Listed, Readers } from './views.ts';

/** The tab for opening a campaign, and for invitations. */
const NEW = '';
const LINES_A_PAGE = 50;

const CampaignsPanel = definePanel({
  name: MyCampaignsView.name,
  title: Say.Title(),
  display: 'window',
  size: 'wide',
  input: z.object({
    campaignId: z.string().max(100).optional(),
    sessionId: z.string().max(100).optional(),
  }),
});

/** Until a tab is chosen, an invitation comes first. */
function chosenOf(mine: readonly Listed[], wantedId: string | undefined): Listed | undefined {
  const joined = mine.filter(({ role }) => role !== 'invited');
  if (wantedId === NEW || (wantedId === undefined && joined.length < mine.length)) return undefined;
  return joined.find(({ id }) => id === wantedId) ?? joined[0];
}

export function showPanel(deps: Deps, read: Readers): void {
  const { campaigns, hud } = deps;

  function opening(actor: CharacterActor, silence: Text | undefined): Block {
    const { systems, whyNotOpen } = read.systems(actor);
    const options = systems.map(({ name, label }) => ({ value: name, label }));
    const form: Block = {
      type: 'form',
      label: Say.Open(),
      command: OpenCampaign.name,
      after: 'select',
      unavailable: silence,
      fields: [
        { name: 'name', label: Say.Name(), kind: 'text', max: MAX_NAME_LENGTH, isRequired: true },
        { name: 'system', label: Say.Rules(), kind: 'select', options },
      ],
    };
    return {
      type: 'section',
      title: Say.NewCampaign(),
      blocks: [
        { type: 'text', style: 'hint', text: Say.Introduction() },
        whyNotOpen === null ? form : { type: 'text', style: 'note', text: whyNotOpen },
      ],
    };
  }

  function invitations({ characterId }: CharacterActor, mine: readonly Listed[]): Block {
    const unavailable = whyNotJoin(deps, characterId);
    const rows = mine
      .filter(({ role }) => role === 'invited')
      .map(({ id, name, systemLabel, gameMaster }) => {
        const input = { campaignId: id };
        const actions = [
          { label: Say.Accept(), command: JoinCampaign.name, input, after: 'select', unavailable },
          { label: Say.Decline(), command: LeaveCampaign.name, input, isQuiet: true },
        ] as const;
        return { id, title: name, details: [systemLabel, gameMaster.name], actions };
      });
    const list: Block = { type: 'rows', rows, empty: Say.NoInvitations() };
    return { type: 'section', title: Say.Invitations(), blocks: [list] };
  }

  hud.addTool(CampaignsPanel, {
    icon: 'tools/campaigns.svg',
    key: 'G',
    order: 70,
    count: ({ actor: { characterId } }) =>
      campaigns.of(characterId).filter(({ id }) => campaigns.roleOf(id, characterId) === 'invited')
        .length,
  });

  hud.register(CampaignsPanel, ({ actor, input }) => {
    const mine = read.mine(actor);
    const chosen = chosenOf(mine, input.campaignId);
    const campaign = chosen && read.campaign(actor, chosen.id);
    const silence = whyNotSpeak(deps, actor);
    const columns: Block = {
      type: 'columns',
      columns: campaign
        ? [tableBlocks(deps, campaign), [sessionBlocks(deps, campaign, input.sessionId, silence)]]
        : [[opening(actor, silence)], [invitations(actor, mine)]],
    };
    const joined = mine.filter(({ role }) => role !== 'invited');
    if (!joined.length) return [columns];
    const tabs = [
      ...joined.map(({ id, name }) => ({ value: id, label: name })),
      { value: NEW, label: Say.NewCampaign() },
    ];
    return [{ type: 'tabs', name: 'campaignId', chosen: chosen?.id ?? NEW, tabs }, columns];
  });

  hud.addHistory(CampaignsPanel, async ({ actor, input, before }) => {
    const chosen = chosenOf(read.mine(actor), input.campaignId);
    const session = chosen && shownSession(deps, chosen.id, input.sessionId);
    if (!session) return { rows: [], next: null };
    const { lines, next } = await readLog(deps, actor, {
      sessionId: session.id,
      before,
      limit: LINES_A_PAGE,
    });
    return { rows: lines.map((line, index) => logRowOf(line, `${before ?? ''} ${index}`)), next };
  });
}
