import { ApiKeysView, RevokeApiKey, StandingView, type ApiKey } from '@applejack/accounts/contract';
import type { KeyScope } from '@applejack/client';
import { ReadJournal } from '@applejack/core';
import { ReportPositions } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import type { Filled } from '../../kit/form.tsx';
import { useDesk, useRead, useReading } from './desk.ts';
import { Action } from './action.tsx';
import { Field, PermissionTicks, ticked } from './fields.tsx';
import { Names } from './journal/names.ts';
import { findCharacter } from './people.ts';
import { Card, Loaded, Table } from './pieces.tsx';
import { moment } from './formats.ts';

const listed = (text: string, separator: RegExp): string[] =>
  text.split(separator).flatMap((part) => part.trim() || []);

function ScopeFields(): JSX.Element {
  const permissions = useRead(StandingView, {}, Infinity).value?.permissions ?? [];
  // The one that an engine needs comes first.
  const sorted = permissions.toSorted(
    (a, b) =>
      Number(b === ReportPositions.name) - Number(a === ReportPositions.name) || a.localeCompare(b),
  );
  const [isForAny, setIsForAny] = useState(false);
  return (
    <>
      <Field label={t('Name')} name="name" maxLength={100} required />
      <Field
        label={t('Commands that it may run')}
        name="commands"
        placeholder="economy.pay inventory.*"
      />
      <Field
        label={t('Characters that it may act for: names or ids, with commas between')}
        name="characters"
        disabled={isForAny}
      />
      <label class="tick">
        <input
          type="checkbox"
          name="any"
          onChange={({ currentTarget }) => setIsForAny(currentTarget.checked)}
        />
        {t('Any character')}
      </label>
      <PermissionTicks permissions={sorted.map((name) => ({ name }))} />
    </>
  );
}

/** The characters that a key may act for, by name where the reader may know it. */
function KeyCharacters({ characters }: ApiKey): JSX.Element {
  const { client, may } = useDesk();
  const ids = characters === 'any' ? [] : characters;
  const { value: names } = useReading(
    () => new Names().learn(client, may(ReadJournal) ? ids : []),
    ids,
    Infinity,
  );
  const listing = ids.map((id) => names?.of(id) ?? id).join(', ') || '–';
  return <>{characters === 'any' ? t('Any character') : listing}</>;
}

/** Lists, makes and revokes API keys. */
export function KeysPage(): JSX.Element {
  const desk = useDesk();
  const { client, run, send } = desk;

  /** Names have spaces in them, so only commas part them. The server refuses what is left unknown. */
  async function characterIds(text: string): Promise<string[]> {
    const ids = [];
    for (const given of listed(text, /,/))
      ids.push((await findCharacter(desk, given))?.id ?? given);
    return ids;
  }

  async function create(filled: Filled): Promise<string> {
    const { text } = filled;
    const scope: KeyScope = {
      name: text('name'),
      commands: listed(text('commands'), /[\s,]/),
      characters: text('any') ? 'any' : await characterIds(text('characters')),
      permissions: ticked(filled, (await client.read(StandingView)).permissions),
    };
    return (await send(['key', scope], (options) => client.createApiKey(scope, options))).key;
  }

  const columns = [t('Name'), t('Permissions'), t('Commands'), t('Characters'), t('Made'), ''];
  return (
    <Card
      title={t('API keys')}
      class="scrolls"
      tools={
        <Action class="" label={t('Make key')} title={t('Make an API key')} onSubmit={create}>
          <ScopeFields />
        </Action>
      }
    >
      <p class="hint">
        {t(
          'With a key, a game engine or a bot acts for characters and reports their positions. It can do only what is listed.',
        )}
      </p>
      <Loaded reading={useRead(ApiKeysView, {}, 10_000)}>
        {({ keys }) => (
          <Table columns={columns} empty={t('There are no keys.')}>
            {keys.map((key) => (
              <tr key={key.id}>
                <td>
                  <strong>{key.name}</strong>{' '}
                  {!key.isLive && (
                    <span class="badge bad">{t('Its maker lost the right to keys')}</span>
                  )}
                </td>
                <td class="code" data-label={t('Permissions')}>
                  {key.permissions.join(', ') || '–'}
                </td>
                <td class="code" data-label={t('Commands')}>
                  {key.commands.join(', ') || '–'}
                </td>
                <td data-label={t('Characters')}>
                  <KeyCharacters {...key} />
                </td>
                <td data-label={t('Made')}>
                  <bdi>{key.makerName}</bdi> <time>{moment(key.createdAtMs)}</time>
                </td>
                <td>
                  <div class="tools">
                    <Action
                      class="danger"
                      label={t('Revoke')}
                      title={t('End the key {name} for good', { name: key.name })}
                      onSubmit={() => run(RevokeApiKey, { keyId: key.id })}
                    />
                  </div>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
    </Card>
  );
}
