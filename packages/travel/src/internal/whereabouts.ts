import type { z } from 'zod';
import { WhereaboutsQuery } from '../contract.ts';
import type { Deps } from './deps.ts';
import { localOf } from './landing.ts';
import type { Register } from './register.ts';
import { hasLanded, isTwin } from './steps.ts';

type Listed = z.input<typeof WhereaboutsQuery.output>['characters'];

/** It asks the register, since a world is not told when one that left it travels further. */
export function serveWhereabouts(deps: Deps, register: Register | undefined): void {
  const { characters, messages, queries } = deps;

  queries.handle(WhereaboutsQuery, async ({ actor: { accountId, locale } }) => {
    const own = accountId === undefined ? [] : characters.ofAccount(accountId);
    const posted = (await register?.find(own.map(({ id }) => id))) ?? [];
    const listed: Listed = [];
    for (const { id: characterId, name } of own) {
      const local = localOf(deps, register?.here ?? '', characterId);
      const [journey] = [
        posted.find((each) => each.characterId === characterId),
        local.stamp?.journey,
      ]
        .flatMap((each) => each ?? [])
        .sort((a, b) => b.number - a.number);
      if (!journey || journey.state === 'deleted' || isTwin(local, journey)) continue;
      const { holder: world, refusal } = journey;
      const state = hasLanded(local, journey) ? 'landed' : journey.state;
      listed.push({
        characterId,
        name,
        isHere: local.place === 'here',
        world,
        title: (await register?.statusOf(world))?.title ?? world,
        state,
        canCallOff: state === 'waiting' && journey.from === register?.here,
        refusal: refusal && {
          code: refusal.code,
          message: messages.format(refusal.message, locale),
        },
      });
    }
    return { characters: listed };
  });
}
