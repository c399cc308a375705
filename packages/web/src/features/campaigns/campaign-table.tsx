import {
  AdjustTrack,
  CloseCampaign,
  Invite,
  LeaveCampaign,
  MakeRoll,
  RemoveParticipant,
  type CampaignView,
} from '@applejack/campaigns/contract';
import type { OutputOf } from '@applejack/client';
import type { JSX } from 'preact';
import { Form, type Filled } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { useSession } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { PersonField, personIn } from '../../kit/people.tsx';
import { Named } from '../../kit/frame.tsx';

export type Campaign = OutputOf<typeof CampaignView>;

function Tracks({
  tracks,
  campaignId,
  characterId,
}: {
  tracks: Campaign['tracks'];
  campaignId: string;
  characterId?: string;
}): JSX.Element {
  return (
    <div class="actions chips">
      {tracks.map(({ name: track, label, value, max, canRaise, canLower }) => (
        <span key={track} class="pill row">
          {label}{' '}
          <b>
            {value}/{max}
          </b>
          {canLower && (
            <Do
              command={AdjustTrack}
              input={{ campaignId, characterId, track, amount: -1 }}
              label={t('Lower {name}', { name: label })}
              quiet
            >
              −
            </Do>
          )}
          {canRaise && (
            <Do
              command={AdjustTrack}
              input={{ campaignId, characterId, track, amount: 1 }}
              label={t('Raise {name}', { name: label })}
              quiet
            >
              +
            </Do>
          )}
        </span>
      ))}
    </div>
  );
}

function RollForm({
  campaign: { id: campaignId, system, role, gameMaster, participants },
}: {
  campaign: Campaign;
}): JSX.Element {
  const { connection } = useSession();
  const fields = system?.fields ?? [];
  function roll({ text, number }: Filled): Promise<unknown> {
    const values = fields
      .filter(({ name, kind }) => kind !== 'number' || text(`field.${name}`) !== '')
      .map(({ name, kind }) => {
        const field = `field.${name}`;
        return [
          name,
          kind === 'checkbox'
            ? text(field) !== ''
            : kind === 'number'
              ? number(field)
              : text(field),
        ] as const;
      });
    return connection.run(MakeRoll, {
      campaignId,
      characterId: text('roller') || undefined,
      input: Object.fromEntries(values),
      note: text('note'),
    });
  }
  return (
    <Form keepsValues onSubmit={roll}>
      <div class="fields">
        {role === 'game-master' && (
          <label>
            {t('Character')}
            <select name="roller">
              {[...participants, gameMaster].map(({ characterId, name }) => (
                <option key={characterId} value={characterId}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {fields.map(({ name, label, kind, initial, min, max, options = [] }) => (
          <label key={name}>
            {label}
            {kind === 'select' && (
              <select name={`field.${name}`}>
                {options.map((option) => (
                  <option
                    key={option.value}
                    value={option.value}
                    selected={option.value === initial}
                  >
                    {option.label}
                  </option>
                ))}
              </select>
            )}
            {kind === 'checkbox' && (
              <input name={`field.${name}`} type="checkbox" defaultChecked={initial === true} />
            )}
            {kind === 'number' && (
              <input
                name={`field.${name}`}
                type="number"
                min={min}
                max={max}
                defaultValue={String(initial)}
              />
            )}
            {kind === 'text' && <input name={`field.${name}`} defaultValue={String(initial)} />}
          </label>
        ))}
      </div>
      <div class="row">
        <input
          name="note"
          class="grow"
          maxLength={200}
          aria-label={t('What the roll is for')}
          placeholder={t('What the roll is for')}
        />
        <button>{t('Roll')}</button>
      </div>
    </Form>
  );
}

/** The dice, and those at the table with their tracks. */
export function CampaignTable({ campaign }: { campaign: Campaign }): JSX.Element {
  const { connection } = useSession();
  const {
    id: campaignId,
    role,
    system,
    whyNotRoll,
    gameMaster,
    tracks,
    participants,
    invited,
  } = campaign;
  const isGameMaster = role === 'game-master';
  const remove = (characterId: string): JSX.Element | false =>
    isGameMaster && (
      <Do command={RemoveParticipant} input={{ campaignId, characterId }} asks={t('Sure?')} quiet>
        {t('Remove')}
      </Do>
    );
  return (
    <div class="stack">
      <h3>{system?.label ?? t('Rules')}</h3>
      {whyNotRoll === null ? <RollForm campaign={campaign} /> : <p class="note">{whyNotRoll}</p>}
      <h3>{t('At the table')}</h3>
      <ul class="entries">
        <li>
          <Named name={gameMaster.name}>{t('Game master')}</Named>
          <Tracks tracks={tracks} campaignId={campaignId} />
        </li>
        {participants.map(({ characterId, name, tracks: own }) => (
          <li key={characterId}>
            <Named name={name}>
              <Tracks tracks={own} campaignId={campaignId} characterId={characterId} />
            </Named>
            {remove(characterId)}
          </li>
        ))}
        {invited.map(({ characterId, name }) => (
          <li key={characterId}>
            <Named name={name}>{t('Invited')}</Named>
            {remove(characterId)}
          </li>
        ))}
      </ul>
      {isGameMaster && (
        <Form
          class="row"
          onSubmit={async (filled) =>
            connection.run(Invite, { campaignId, characterId: await personIn(filled, connection) })
          }
        >
          <PersonField />
          <button class="quiet">{t('Invite')}</button>
        </Form>
      )}
      <Do
        command={isGameMaster ? CloseCampaign : LeaveCampaign}
        input={{ campaignId }}
        asks={t('Sure?')}
        quiet
      >
        {isGameMaster ? t('Close the campaign') : t('Leave')}
      </Do>
    </div>
  );
}
