import { LogQuery, type LogLine } from '@applejack/console/contract';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useDesk, useReading } from './desk.ts';
import { Card, Loaded } from './pieces.tsx';
import { clock, moment } from './formats.ts';

const MOST_LINES = 1000;
const LEVELS = ['debug', 'info', 'warn', 'error'];
const TONES = { debug: '', info: '', warn: 'wary', error: 'bad' };

/** The server's log as it is written. It follows the end unless the reader has scrolled away. */
export function LogPage(): JSX.Element {
  const { client } = useDesk();
  const [lowest, setLowest] = useState(0);
  const [text, setText] = useState('');
  const known = useRef<{ lines: readonly LogLine[]; next?: string }>({ lines: [] });
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  async function readOn(): Promise<readonly LogLine[]> {
    const before = known.current;
    const { lines, next } = await client.query(LogQuery, { after: before.next });
    known.current = { lines: [...before.lines, ...lines].slice(-MOST_LINES), next };
    return known.current.lines;
  }
  const reading = useReading(readOn, '', 1000);
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current?.scrollTo({ top: list.current.scrollHeight });
  });

  const isShown = ({ level, module, message, details }: LogLine): boolean =>
    LEVELS.indexOf(level) >= lowest &&
    `${module} ${message} ${details}`.toLowerCase().includes(text);
  return (
    <Card
      title={t('Log')}
      class="fills"
      tools={
        <>
          <input
            type="search"
            aria-label={t('Filter')}
            placeholder={t('Filter')}
            onInput={({ currentTarget }) => setText(currentTarget.value.toLowerCase())}
          />
          <select
            aria-label={t('Show')}
            onChange={({ currentTarget }) => setLowest(Number(currentTarget.value))}
          >
            <option value="0">{t('Everything')}</option>
            <option value="2">{t('Warnings and errors')}</option>
            <option value="3">{t('Errors')}</option>
          </select>
        </>
      }
    >
      {reading.value && reading.problem && <p role="alert">{reading.problem}</p>}
      <div
        ref={list}
        class="lines code"
        role="log"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isAtEnd.current = scrollTop + clientHeight >= scrollHeight - 8;
        }}
      >
        <Loaded reading={reading.value ? { value: reading.value } : reading}>
          {(lines) =>
            lines.some(isShown) ? (
              lines.filter(isShown).map(({ number, atMs, level, module, message, details }) => (
                <div key={`${atMs} ${number}`} class={TONES[level]}>
                  <time title={moment(atMs)}>{clock(atMs)}</time>
                  <b>{level}</b>
                  <span class="hint">{module}</span>
                  {details ? (
                    <details>
                      <summary>{message}</summary>
                      {details}
                    </details>
                  ) : (
                    <span>{message}</span>
                  )}
                </div>
              ))
            ) : (
              <p class="hint">{t('Nothing.')}</p>
            )
          }
        </Loaded>
      </div>
    </Card>
  );
}
