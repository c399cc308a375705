import { ApiKeysView, RevokeApiKey, StandingView, type ApiKey } from '@applejack/accounts/contract';
import { ReportPositions } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Filled } from '../../kit/form.tsx';
import { useDesk, useRead } from './desk.ts';
import { Action, Card, Field, Loaded, Table } from './pieces.tsx';
import { moment, say } from './words.ts';

const listed = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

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
        label={say('Ids of the characters that it may act for')}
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
      <fieldset>
        <legend>{say('Permissions')}</legend>
        <div class="ticks">
          {sorted.map((name) => (
            <label key={name} class="tick">
              <input type="checkbox" name={`may ${name}`} />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}

function charactersOf({ characters }: ApiKey): string {
  return characters === 'any' ? say('Any character') : characters.join(', ');
}

/** Lists, makes and revokes API keys. */
export function KeysPage(): JSX.Element {
  const { client, act } = useDesk();

  async function create({ text }: Filled): Promise<string> {
    const { permissions } = await client.read(StandingView);
    const made = client.createApiKey({
      name: text('name'),
      commands: listed(text('commands')),
      characters: text('any') ? 'any' : listed(text('characters')),
      permissions: permissions.filter((name) => text(`may ${name}`)),
    });
    await act(made, say('Done.'));
    return (await made).key;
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
                <td class="code">{key.permissions.join(', ') || '–'}</td>
                <td class="code">{key.commands.join(', ') || '–'}</td>
                <td>{charactersOf(key) || '–'}</td>
                <td>
                  <bdi>{key.makerName}</bdi> <time>{moment(key.createdAtMs)}</time>
                </td>
                <td>
                  <div class="tools">
                    <Action
                      class="danger"
                      label={say('Revoke')}
                      title={say('End the key {name} for good', { name: key.name })}
                      onSubmit={() =>
                        act(client.run(RevokeApiKey, { keyId: key.id }), say('Done.'))
                      }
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
