import type { ContentReport, Registry } from '@applejack/core';
import type { Item } from '../contract.ts';
import type { ItemEffect } from '../services.ts';

/**
 * Checks what the schema cannot: the effects that are registered now, and the rules for bags.
 * Each effect's checked parameters, in which a file's name has become its URL, go into `checked`.
 */
export function checkDefinition(
  item: Item,
  report: ContentReport,
  effects: Registry<ItemEffect>,
  checked: WeakMap<object, unknown>,
): void {
  for (const [index, listed] of item.effects.entries()) {
    const { effect: name, ...parameters } = listed;
    const effect = effects.get(name);
    if (effect) {
      checked.set(listed, report.against(['effects', index], parameters, effect.parameters));
    } else {
      const known = effects.all().map((each) => each.name);
      report.missing(['effects', index, 'effect'], name, known);
    }
  }

  if (item.bag && item.stackLimit > 1) {
    report.problem(['stackLimit'], 'must be 1 for a bag, since each has contents of its own');
  }
}
