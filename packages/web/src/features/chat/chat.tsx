import { AliasesView, ChatLine, MAX_LINE_LENGTH, SendLine } from '@applejack/chat/contract';
import { NearbyView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { messageOf } from '../../kit/toasts.tsx';
import { useShortcut } from '../../kit/keys.ts';
import { aliasOf, complete } from './completion.ts';

const KEPT_LINES = 200;
const MOST_COMPLETIONS = 6;
const isTouch = matchMedia('(pointer: coarse)').matches;

interface Line {
  readonly channel: string;
  readonly display: string;
  readonly colour?: string;
  readonly speaker?: { readonly name: string } | null;
}

/** The chat log, and the line to type in. */
export function Chat(): JSX.Element {
  const { connection } = useSession();
  const aliases = useView(AliasesView)?.aliases ?? [];
  const nearby = useView(NearbyView)?.characters ?? [];
  const [lines, setLines] = useState<readonly (Line & { id: number })[]>([]);
  const [draft, setDraft] = useState('');
  const [chosen, setChosen] = useState(0);
  const sent = useRef<string[]>([]);
  const field = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const names = new Set(
    [...nearby, ...lines.flatMap(({ speaker }) => speaker ?? [])].map(({ name }) => name),
  );
  const completions = complete(draft, aliases, [...names]).slice(0, MOST_COMPLETIONS);
  const usage = aliasOf(draft, aliases);

  const add = (line: Line): void =>
    setLines((kept) => [
      ...kept.slice(1 - KEPT_LINES),
      { ...line, id: (kept.at(-1)?.id ?? 0) + 1 },
    ]);
  const write = (text: string): void => {
    setDraft(text);
    setChosen(0);
  };

  useEffect(() => connection.onNotice(ChatLine, add, { catchUp: true }), [connection]);
  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  useShortcut(({ key, code, target }) => {
    const isOnControl = target instanceof HTMLElement && target.matches('button, a, summary');
    if (key !== '/' && code !== 'KeyT' && (key !== 'Enter' || isOnControl)) return false;
    if (key === '/') write('/');
    field.current?.focus();
    return true;
  });

  function send(line: string): void {
    write('');
    field.current?.blur();
    if (!line) return;
    sent.current = [line, ...sent.current.filter((other) => other !== line)].slice(0, 50);
    connection.run(SendLine, { line }).catch((error: unknown) => {
      add({ channel: 'refusal', display: messageOf(error) });
      setDraft((since) => since || line);
    });
  }

  function press(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    const completion = completions[chosen];
    const move = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
    if (isComposing) return;
    // Enter completes a word that is half typed, or takes what the arrows chose.
    const isUnfinished =
      completion &&
      (chosen > 0 || !/\s$/.test(draft)) &&
      !completions.some(
        ({ line }, index) =>
          (index === chosen || !chosen) && line.trim().toLowerCase() === draft.trim().toLowerCase(),
      );
    if (key === 'Enter' && isUnfinished) write(completion.line);
    else if (key === 'Enter') send(field.current?.value.trim() ?? '');
    else if (key === 'Escape') field.current?.blur();
    else if (key === 'Tab' && completion && !event.shiftKey) write(completion.line);
    else if (move && completion && !sent.current.includes(draft))
      setChosen((chosen + move + completions.length) % completions.length);
    else if (move)
      write(
        sent.current[Math.min(sent.current.indexOf(draft) - move, sent.current.length - 1)] ?? '',
      );
    else return;
    event.preventDefault();
  }

  return (
    <section class="card chat" aria-label={t('Chat')}>
      <div
        ref={log}
        role="log"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < 30;
        }}
      >
        {!lines.length && (
          <p class="system">{t('Those near you hear what you say. Type / for commands.')}</p>
        )}
        {lines.map(({ id, channel, colour, display }) => (
          <p key={id} class={channel} style={{ color: colour }}>
            {display}
          </p>
        ))}
      </div>
      <ul
        id="completions"
        class="completions"
        role="listbox"
        aria-label={t('Completions')}
        hidden={!completions.length && !usage}
      >
        {usage && (
          <li role="presentation">
            <b>{usage.usage}</b> <span class="hint">{usage.description}</span>
          </li>
        )}
        {completions.map(({ line, label, hint }, index) => (
          <li
            key={line}
            id={`completion-${index}`}
            role="option"
            aria-selected={index === chosen}
            onMouseDown={(event) => {
              event.preventDefault();
              write(line);
            }}
          >
            <b>{label}</b> <span class="hint">{hint}</span>
          </li>
        ))}
      </ul>
      <input
        ref={field}
        aria-label={t('Say something')}
        aria-controls="completions"
        aria-activedescendant={completions.length ? `completion-${chosen}` : undefined}
        placeholder={isTouch ? t('Say something') : t('Press T or Enter to talk')}
        autocomplete="off"
        enterKeyHint="send"
        maxLength={MAX_LINE_LENGTH}
        value={draft}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={press}
      />
    </section>
  );
}
