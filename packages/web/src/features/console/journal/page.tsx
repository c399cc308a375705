import { TracesQuery } from '@applejack/console/contract';
import { ManageMoney, Reverse } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../kit/language.ts';
import { Form, type Filled } from '../../../kit/form.tsx';
import { goTo, linkTo, type Address } from '../address.ts';
import { useDesk, useQuery, useReading } from '../desk.ts';
import { Action } from '../action.tsx';
import { Field } from '../fields.tsx';
import { Card, LinkButton, Loaded, Table } from '../pieces.tsx';
import { moment } from '../formats.ts';
import { actorOf, search, tell, type Entry } from './entries.ts';
import { exportJournal } from './export.ts';
import type { Names } from './names.ts';
import { ItemTrace, MoneyTrace, PluginTrace } from './traces.tsx';

const PAGE_LENGTH = 50;

interface RowProps {
  readonly entry: Entry;
  readonly names: Names;
  readonly query: Address;
  /** The kinds of trace that the town has. */
  readonly traceable: readonly string[];
}

function Row({ entry, names, query, traceable }: RowProps): JSX.Element {
  const { may, run } = useDesk();
  const [isOpen, setIsOpen] = useState(false);
  const told = entry.facts.map((fact) => tell(fact, entry, names));
  const tables = [...new Set(entry.changes.map(({ table }) => table))];
  return (
    <>
      <tr>
        <td>
          <div class="tools start">
            <button
              class="quiet"
              aria-expanded={isOpen}
              title={t('Show the whole entry')}
              onClick={() => setIsOpen(!isOpen)}
            >
              #{entry.sequence}
            </button>
          </div>
        </td>
        <td>
          <time>{moment(entry.realTimeMs)}</time>
        </td>
        <td>{actorOf(entry, names)}</td>
        <td class="code">{entry.reason}</td>
        <td>
          {told.map(({ text, trace }, index) => (
            <p class={text.startsWith(entry.facts[index]?.event ?? '') ? 'hint code' : ''}>
              {text}{' '}
              {trace && traceable.includes(trace.money ? 'money' : 'item') && (
                <a href={linkTo({ ...query, ...trace })}>{t('Trace')}</a>
              )}
            </p>
          ))}
          {!told.length && <p class="hint">{tables.join(', ')}</p>}
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={5}>
            {may(ManageMoney) &&
              told.map(
                ({ text, movement }) =>
                  movement && (
                    <div class="tools start">
                      <Action
                        label={t('Reverse')}
                        title={t('Send this money back: {movement}', { movement: text })}
                        onSubmit={() => run(Reverse, movement)}
                      >
                        <p class="note">
                          {t(
                            'Only this money goes back, from {account}. Whatever it paid for stays where it is, and so does any other payment or tax in this entry.',
                            { account: names.ofAccount(movement.to) },
                          )}
                        </p>
                      </Action>
                      {text}
                    </div>
                  ),
              )}
            <pre class="code">{JSON.stringify(entry, null, 2)}</pre>
          </td>
        </tr>
      )}
    </>
  );
}

/** Searches and exports the journal, and says where money and items came from. */
export function JournalPage({ address }: { address: Address }): JSX.Element {
  const desk = useDesk();
  const { who, command, since, until, before, money, stack, kind, id } = address;
  const traceable = useQuery(TracesQuery, {}, Infinity).value?.kinds ?? [];
  const query = { page: 'journal', who, command, since, until, before, private: address.private };
  const findings = useReading(() => search(desk, query, PAGE_LENGTH), query, Infinity);

  function submit({ text }: Filled): Promise<void> {
    const fields = ['who', 'command', 'since', 'until', 'private'].map(
      (name) => [name, text(name).trim()] as const,
    );
    goTo({ page: 'journal', ...Object.fromEntries(fields) });
    desk.refresh();
    return Promise.resolve();
  }

  const exports = (['csv', 'json'] as const).map((format) => (
    <button class="quiet" onClick={() => desk.attempt(exportJournal(desk, query, format))}>
      {t('Export {format}', { format: format.toUpperCase() })}
    </button>
  ));
  const close = <LinkButton label={t('Close')} to={query} />;
  return (
    <>
      <Card title={t('Journal')} class="fills list" tools={exports}>
        <Form key={linkTo(query)} class="filters" keepsValues onSubmit={submit}>
          <Field label={t('Name, or any id')} name="who" maxLength={200} defaultValue={who} />
          <Field
            label={t('Command')}
            name="command"
            maxLength={200}
            placeholder="economy.pay"
            defaultValue={command}
          />
          <Field label={t('From')} name="since" type="datetime-local" defaultValue={since} />
          <Field label={t('Until')} name="until" type="datetime-local" defaultValue={until} />
          <label class="tick">
            <input type="checkbox" name="private" defaultChecked={!!address.private} />
            {t('Include private (recorded)')}
          </label>
          <button>{t('Search')}</button>
        </Form>
        <div class="entries" key={`entries ${linkTo(query)}`}>
          <Loaded reading={findings}>
            {({ entries, names, next }) => (
              <>
                <Table
                  columns={[t('Entry'), t('When'), t('By'), t('Command'), t('What')]}
                  empty={
                    next === null ? t('Nothing matches.') : t('Nothing matches in this stretch.')
                  }
                >
                  {entries.map((entry) => (
                    <Row
                      key={entry.sequence}
                      entry={entry}
                      names={names}
                      query={query}
                      traceable={traceable}
                    />
                  ))}
                </Table>
                <div class="actions">
                  {before && (
                    <LinkButton label={t('Newest')} to={{ ...query, before: undefined }} />
                  )}
                  {next !== null && (
                    <LinkButton label={t('Older')} to={{ ...query, before: next }} />
                  )}
                </div>
              </>
            )}
          </Loaded>
        </div>
      </Card>
      {money && (
        <Card title={t('Where did this money come from?')} class="scrolls trace" tools={close}>
          <MoneyTrace account={money} address={address} />
        </Card>
      )}
      {stack && !money && (
        <Card title={t('Where did this item come from?')} class="scrolls trace" tools={close}>
          <ItemTrace stackId={stack} journeyId={address.journey} />
        </Card>
      )}
      {kind && id && !stack && !money && (
        <Card title={t('How did this come about?')} class="scrolls trace" tools={close}>
          <PluginTrace kind={kind} id={id} />
        </Card>
      )}
    </>
  );
}
