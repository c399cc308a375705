import type { z } from 'zod';
import { Aims, type AimAction } from '../../aims.ts';
import { AimView, ShownAim } from '../../contract.ts';
import type { Deps } from '../deps.ts';

const ShownAimAction = AimView.output.shape.actions.element;
const MAX_ACTIONS = 3;
const DEFAULT_ORDER = 100;

interface Ranked<T> {
  readonly order: number;
  readonly shown: T;
}

const inOrder = <T>(ranked: Ranked<T>[]): T[] =>
  ranked.sort((a, b) => a.order - b.order).map(({ shown }) => shown);

export function showAims({ conditions, messages, permissions, registries, views }: Deps): void {
  const sources = registries.open(Aims);

  views.provide(AimView, ({ actor }) => {
    const { characterId, locale } = actor;

    /** Validates here, so that a mistake is blamed on the source's owner. */
    function show<T>(schema: z.ZodType<T>, action: AimAction, more: object = {}): Ranked<T>[] {
      const { command, input = {}, order = DEFAULT_ORDER } = action;
      if (command.permission && !permissions.has(actor, command.permission)) return [];
      if (conditions.whyNot(characterId, command.tolerates)) return [];
      const label = messages.format(action.label, locale);
      return [{ order, shown: schema.parse({ ...more, label, command: command.name, input }) }];
    }

    const aims: Ranked<ShownAim>[] = [];
    const actions: Ranked<z.output<typeof ShownAimAction>>[] = [];
    sources.forEachIsolated((source) => {
      for (const action of source.actions?.(characterId) ?? [])
        actions.push(...show(ShownAimAction, action));
      const aim = source.aim?.(characterId);
      if (!aim) return;
      const caption = aim.caption === undefined ? undefined : messages.format(aim.caption, locale);
      aims.push(...show(ShownAim, aim, { ...aim, caption }));
    });
    return { aim: inOrder(aims)[0] ?? null, actions: inOrder(actions).slice(0, MAX_ACTIONS) };
  });
}
