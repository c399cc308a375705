import type { Text } from '@applejack/core';
import { StackDetails, type Inventory } from '../services.ts';
import type { Deps } from './deps.ts';
import { Detailed } from './messages.ts';

export function createLabelOf({ items, registries }: Deps): Inventory['labelOf'] {
  const details = registries.open(StackDetails);
  return ({ item, metadata = {} }) => {
    let label: Text = items.nameOf(item);
    details.forEachIsolated((detailOf) => {
      const detail = detailOf({ item, metadata });
      if (detail !== undefined) label = Detailed({ item: label, detail });
    });
    return label;
  };
}
