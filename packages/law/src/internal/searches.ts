import { SpeechCommands } from '@applejack/characters';
import { Refusal, type CharacterActor, type Frozen } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import type { z } from 'zod';
import { Confiscate, Search, SearchView, Searched, Searching } from '../contract.ts';
import { authorise } from './authority.ts';
import type { Deps } from './deps.ts';
import { BeingSearched, NotCarried, NotSearching } from './messages.ts';
import { millisecondsIn } from './settings.ts';
import { SearchOver, Searches } from './tables.ts';

/** What `law.search` answers, for the panel to draw. */
export type ReadSearch = (
  actor: CharacterActor,
  subjectId: string,
) => Frozen<z.input<typeof SearchView.output>>;

/** A search is stored so that nobody's pockets can be seen without their being told. */
export function serveSearches(deps: Deps): ReadSearch {
  const {
    characters,
    clock,
    commands,
    events,
    inventory,
    items,
    law,
    messages,
    notices,
    registries,
    store,
    views,
    world,
  } = deps;
  const { searchSeconds } = deps.settings;
  const searches = store.open(Searches);

  function requireSearchable(characterId: string, subjectId: string): void {
    authorise(law, { characterId, power: 'search', subjectId });
    world.requireReach(characterId, subjectId);
  }

  function end(searcherId: string): void {
    searches.delete(searcherId);
    clock.cancel(SearchOver, searcherId);
  }

  registries.open(SpeechCommands).add(Search);

  commands.handle(Search, ({ actor: { characterId: by }, input: { characterId } }) => {
    requireSearchable(by, characterId);
    events.propose(Searching, { characterId, by });
    searches.put({ id: by, subjectId: characterId });
    clock.schedule(SearchOver, { key: by, afterMs: millisecondsIn(searchSeconds), payload: by });
    events.publish(Searched, { characterId, by });
    notices.toast({ characterId }, BeingSearched({ name: characters.require(by).name }), 'warning');
  });

  commands.handle(Confiscate, ({ actor: { characterId }, input: { stackId, count } }) => {
    const subjectId = searches.get(characterId)?.subjectId;
    if (subjectId === undefined) throw new Refusal(NotSearching());
    requireSearchable(characterId, subjectId);
    authorise(law, { characterId, power: 'confiscate', subjectId });
    const stack = inventory.stack(stackId);
    if (!stack || inventory.carrierOf(stack.containerId) !== subjectId)
      throw new Refusal(NotCarried());
    law.confiscate(stackId, { count, by: characterId });
  });

  const read: ReadSearch = ({ characterId, locale }, subjectId) => {
    requireSearchable(characterId, subjectId);
    const isSearching = searches.get(characterId)?.subjectId === subjectId;
    const reason = law.whyNot({ characterId, power: 'confiscate', subjectId });
    return {
      characterId: subjectId,
      name: characters.require(subjectId).name,
      isSearching,
      whyNotConfiscate: reason
        ? { code: reason.key, message: messages.format(reason, locale) }
        : null,
      stacks: (isSearching ? inventory.allIn(carriedId(subjectId)) : []).map(
        ({ id, item, count, metadata }) => ({
          id,
          item,
          count,
          name: messages.format(inventory.labelOf({ item, metadata }), locale),
          category: items.get(item)?.category ?? null,
          icon: items.get(item)?.icon,
        }),
      ),
    };
  };

  views.provide(SearchView, ({ actor, input }) => read(actor, input.characterId));
  clock.handle(SearchOver, end);
  return read;
}
