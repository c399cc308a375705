import {
  CampaignView,
  JoinCampaign,
  LeaveCampaign,
  MyCampaignsView,
  OpenCampaign,
  RuleSystemsView,
} from '@applejack/campaigns/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Form, type Filled } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { Watch } from '../../kit/watch.tsx';
import { SessionLog } from './campaign-log.tsx';
import { CampaignTable } from './campaign-table.tsx';
import { Entries, Frame, Named, Tabs } from '../../kit/frame.tsx';

/** The character's campaigns, and invitations to others. */
export function CampaignsWindow(): JSX.Element {
  const { connection } = useSession();
  const campaigns = useView(MyCampaignsView)?.campaigns ?? [];
  const { systems = [], whyNotOpen } = useView(RuleSystemsView) ?? {};
  const joined = campaigns.filter(({ role }) => role !== 'invited');
  const invitations = campaigns.filter(({ role }) => role === 'invited');
  const [chosenId, setChosenId] = useState<string>();
  const chosen =
    chosenId === '' || (chosenId === undefined && invitations.length)
      ? undefined
      : (joined.find(({ id }) => id === chosenId) ?? joined[0]);
  const start = async ({ text }: Filled): Promise<void> =>
    setChosenId(
      (await connection.run(OpenCampaign, { name: text('name'), system: text('system') }))
        .campaignId,
    );

  return (
    <Frame title={t('Campaigns')} size="wide">
      {joined.length > 0 && (
        <Tabs
          tabs={[...joined, { id: '', name: t('New campaign') }]}
          chosen={chosen?.id ?? ''}
          onChoose={setChosenId}
        />
      )}
      {chosen ? (
        <Watch key={chosen.id} view={CampaignView} input={{ campaignId: chosen.id }}>
          {(campaign) => (
            <div class="columns">
              <CampaignTable campaign={campaign} />
              <SessionLog campaign={campaign} />
            </div>
          )}
        </Watch>
      ) : (
        <div class="columns">
          <div class="stack">
            <h3>{t('New campaign')}</h3>
            <p class="hint">{t('A game master leads a story, and the server rolls the dice.')}</p>
            {whyNotOpen ? (
              <p class="note">{whyNotOpen}</p>
            ) : (
              <Form onSubmit={start}>
                <label>
                  {t('Name')}
                  <input name="name" required maxLength={64} />
                </label>
                <label>
                  {t('Rules')}
                  <select name="system">
                    {systems.map(({ name, label }) => (
                      <option key={name} value={name}>
                        {label}
                      </option>
                    ))}
                  </select>
                </label>
                <button>{t('Open as game master')}</button>
              </Form>
            )}
          </div>
          <div class="stack">
            <h3>{t('Invitations')}</h3>
            <Entries empty={t('Nobody has invited you.')}>
              {invitations.map(({ id: campaignId, name, systemLabel, gameMaster }) => (
                <li key={campaignId}>
                  <Named name={name}>
                    {systemLabel} · {gameMaster.name}
                  </Named>
                  <Do
                    command={JoinCampaign}
                    input={{ campaignId }}
                    onDone={() => setChosenId(campaignId)}
                  >
                    {t('Accept')}
                  </Do>
                  <Do command={LeaveCampaign} input={{ campaignId }} quiet>
                    {t('Decline')}
                  </Do>
                </li>
              ))}
            </Entries>
          </div>
        </div>
      )}
    </Frame>
  );
}
