import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from './language.ts';
import { useSession } from './session.ts';

interface Page<L> {
  readonly lines: readonly L[];
  readonly next: string | null;
}

/** The lines of a history, with a button for older ones. It starts again whenever `version` changes. */
export function usePages<L>(
  fetchPage: (before: string | undefined) => Promise<Page<L>>,
  version: string,
): { lines: readonly L[] | undefined; more: JSX.Element | null } {
  const { attempt } = useSession();
  const [page, setPage] = useState<Page<L>>();
  const latest = useRef(0);

  async function load(earlier?: Page<L>): Promise<void> {
    const request = ++latest.current;
    const { lines, next } = await fetchPage(earlier?.next ?? undefined);
    if (request === latest.current) setPage({ lines: [...(earlier?.lines ?? []), ...lines], next });
  }

  useEffect(() => attempt(load()), [version]);
  return {
    lines: page?.lines,
    more: page?.next ? (
      <button class="quiet" onClick={() => attempt(load(page))}>
        {t('Show older')}
      </button>
    ) : null,
  };
}
