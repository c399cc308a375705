import { PanelHistoryQuery, type ShownBlock, type ShownRow } from '@applejack/core';
import type { JSX } from 'preact';
import { Avatar } from '../avatar.tsx';
import { Picture } from '../icon.tsx';
import { t } from '../language.ts';
import { usePages } from '../pages.tsx';
import { useSession } from '../session.ts';
import { dateAndTime } from '../words.ts';
import { Actions } from './actions.tsx';
import { Choice } from './fields.tsx';
import { Countdown } from './meters.tsx';
import { usePanel } from './panel-state.ts';

/** Draws the blocks inside a row. It is passed in, since blocks hold rows too. */
type Nested = (props: { blocks: readonly ShownBlock[] }) => JSX.Element;
type Props<T> = Extract<ShownBlock, { type: T }> & { readonly Nested: Nested };

function Row({ row, Nested }: { row: ShownRow; Nested: Nested }): JSX.Element {
  const { title, icon, colour, characterId, atMs, untilMs, tags, value, choice, blocks } = row;
  const details = [...(atMs === undefined ? [] : [dateAndTime(atMs)]), ...(row.details ?? [])];
  return (
    <li class={row.isChosen ? 'line chosen' : 'line'}>
      {characterId ? (
        <Avatar characterId={characterId} />
      ) : (
        icon && <Picture url={icon} colour={colour} />
      )}
      <div class="grow named">
        <b>{title}</b>
        <small class="hint">
          {details.join(' · ')}
          {untilMs !== undefined && details.length > 0 && ' · '}
          {untilMs !== undefined && <Countdown untilMs={untilMs} />}
        </small>
        {!!tags?.length && (
          <div class="actions chips">
            {tags.map((tag, index) => (
              <small key={index} class={`pill ${tag.mood ?? ''}`}>
                {tag.icon && <Picture url={tag.icon} />}
                {tag.text}
                <Actions actions={tag.actions} />
              </small>
            ))}
          </div>
        )}
      </div>
      {value !== undefined && <b class={`value ${row.mood ?? ''}`}>{value}</b>}
      {(choice ?? !!row.actions?.length) && (
        <div class="actions">
          {choice && <Choice field={choice} />}
          <Actions actions={row.actions} />
        </div>
      )}
      {blocks && (
        <div class="stack">
          <Nested blocks={blocks} />
        </div>
      )}
    </li>
  );
}

export function Rows({ rows, empty, page, Nested }: Props<'rows'>): JSX.Element {
  const { input, setInput } = usePanel();
  const turn = (label: string, offset: number, isThere: boolean): JSX.Element => (
    <button class="quiet" disabled={!isThere} onClick={() => setInput({ ...input, offset })}>
      {label}
    </button>
  );
  return (
    <>
      {!rows.length && empty && <p class="empty">{empty}</p>}
      <ul class="entries">
        {rows.map((row) => (
          <Row key={row.id} row={row} Nested={Nested} />
        ))}
      </ul>
      {page && (page.total > page.size || page.offset > 0) && (
        <div class="actions">
          {turn(t('Previous page'), Math.max(page.offset - page.size, 0), page.offset > 0)}
          {turn(t('Next page'), page.offset + page.size, page.offset + page.size < page.total)}
        </div>
      )}
    </>
  );
}

export function History({ version, empty, Nested }: Props<'history'>): JSX.Element {
  const { client } = useSession();
  const { name, input } = usePanel();
  const { lines, more } = usePages(
    async (before) => {
      const { rows, next } = await client.query(PanelHistoryQuery, { name, input, before });
      return { lines: rows, next };
    },
    JSON.stringify([input, version]),
  );
  return (
    <>
      <Rows type="rows" rows={lines ?? []} empty={lines ? empty : t('Loading…')} Nested={Nested} />
      {more}
    </>
  );
}
