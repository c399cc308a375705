import { ApiKeysView, RevokeApiKey, StandingView, type ApiKey } from '@applejack/accounts/contract';
import type { KeyScope } from '@applejack/client';
import { ReadJournal } from '@applejack/core';
import { ReportPositions } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Filled } from '../../kit/form.tsx';
import { useDesk, useRead, useReading } from './desk.ts';
import { Action } from './action.tsx';
import { Field, PermissionTicks, ticked } from './fields.tsx';
import { Names } from './journal/names.ts';
import { findCharacter } from './people.ts';
import { Card, Loaded, Table } from './pieces.tsx';
import { moment, say } from './words.ts';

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
      <Field label={say('Name')} name="name" maxLength={100} required />
      <Field
        label={say('Commands that it may run')}
        name="commands"
        placeholder="economy.pay inventory.*"
      />
      <Field
        label={say('Characters that it may act for: names or ids, with commas between')}
        name="characters"
        disabled={isForAny}
      />
      <label class="tick">
        <input
          type="checkbox"
          name="any"
          onChange={({ currentTarget }) => setIsForAny(currentTarget.checked)}
        />
        {say('Any character')}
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
  return <>{characters === 'any' ? say('Any character') : listing}</>;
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

  const columns = [
    say('Name'),
    say('Permissions'),
    say('Commands'),
    say('Characters'),
    say('Made'),
    '',
  ];
  return (
    <Card
      title={say('API keys')}
      class="scrolls"
      tools={
        <Action class="" label={say('Make key')} title={say('Make an API key')} onSubmit={create}>
          <ScopeFields />
        </Action>
      }
    >
      <p class="hint">
        {say(
          'With a key, a game engine or a bot acts for characters and reports their positions. It can do only what is listed.',
        )}
      </p>
      <Loaded reading={useRead(ApiKeysView, {}, 10_000)}>
        {({ keys }) => (
          <Table columns={columns} empty={say('There are no keys.')}>
            {keys.map((key) => (
              <tr key={key.id}>
                <td>
                  <strong>{key.name}</strong>{' '}
                  {!key.isLive && (
                    <span class="badge bad">{say('Its maker lost the right to keys')}</span>
                  )}
                </td>
                <td class="code" data-label={say('Permissions')}>
                  {key.permissions.join(', ') || '–'}
                </td>
                <td class="code" data-label={say('Commands')}>
                  {key.commands.join(', ') || '–'}
                </td>
                <td data-label={say('Characters')}>
                  <KeyCharacters {...key} />
                </td>
                <td data-label={say('Made')}>
                  <bdi>{key.makerName}</bdi> <time>{moment(key.createdAtMs)}</time>
                </td>
                <td>
                  <div class="tools">
                    <Action
                      class="danger"
                      label={say('Revoke')}
                      title={say('End the key {name} for good', { name: key.name })}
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
