import { InputChecks, type PendingCommand, type Random } from '@applejack/core';
import type { Deps } from './deps.ts';
import { stringsIn } from './input-strings.ts';

const WORD = /\p{L}[\p{L}\p{M}]*/gu;
/** Rare letters, so that a made-up word names nothing by chance. */
const NONSENSE = ['j', 'q', 'v', 'w', 'z'];
/** An input that needs more than this is taken for free text. */
const MAX_DRY_RUNS = 300;

/** Text of the same length and shape, with all of its words made up, and then with each one. */
function* variationsOf(text: string, random: Random): Generator<string> {
  const madeUp = (word: string): string =>
    word.replace(/\S/gu, (old) => {
      const letter = random.pick(NONSENSE.filter((each) => each !== old.toLowerCase()));
      return old === old.toLowerCase() ? letter : letter.toUpperCase();
    });
  const words = [...text.matchAll(WORD)];
  yield words.length ? text.replace(WORD, madeUp) : madeUp(text);
  // A field may take only another script's letters.
  const reversed = text.replace(WORD, (word) => Array.from(word).reverse().join(''));
  if (/\P{ASCII}/u.test(text) && reversed !== text) yield reversed;
  if (words.length < 2) return;
  for (const { 0: word, index } of words)
    yield text.slice(0, index) + madeUp(word) + text.slice(index + word.length);
}

/**
 * An id, a name or a place must name something, so nonsense in its stead is refused or does nothing.
 * Where nonsense works, the command takes whatever the player writes. Where it hits a bug, nothing shows that it does not.
 */
function hasFreeText({ command, input, dryRun }: PendingCommand, random: Random): boolean {
  let runCount = 0;
  for (const { text, replacedBy } of stringsIn(command, input)) {
    if (!text.trim()) continue;
    for (const variation of variationsOf(text, random)) {
      if (++runCount > MAX_DRY_RUNS) return true;
      const outcome = dryRun(replacedBy(variation));
      if (outcome === 'changed' || outcome === 'failed') return true;
    }
  }
  return false;
}

/** Refuses a muted player's free text, in any command of any module or plugin. */
export function enforceMutes({ apiKeys, moderation, random, registries }: Deps): void {
  registries.open(InputChecks).add((pending) => {
    const { actor, command } = pending;
    if (actor.accountId === undefined || !moderation.muteOf(actor.accountId)) return;
    // What a key does by a permission of its own is a script's doing, whomever it acts for.
    const granted = actor.kind === 'api-key' ? apiKeys.get(actor.id)?.permissions : undefined;
    if (command.permission && granted?.includes(command.permission.name)) return;
    if (hasFreeText(pending, random)) moderation.requireNotMuted(actor.accountId);
  });
}
