import { GameModule } from '@applejack/core';
import { expect, test } from 'vitest';
import { MODULES } from '../modules.ts';
import { chooseModules } from './choose-modules.ts';

class Travel extends GameModule {
  static readonly id = 'travel';
  readonly name = 'Travel';
}
class Ferries extends GameModule {
  static readonly id = 'ferries';
  readonly name = 'Ferries';
  override readonly dependsOn = [Travel];
}
const LATER = [...MODULES, Travel, Ferries];

test("a module of a later release gives way to a town's plugin with its id, and one of the first does not", () => {
  expect(chooseModules(LATER, [], (id) => ['travel', 'law'].includes(id))).toEqual({
    modules: MODULES,
    disabledModules: [Ferries],
    warnings: [expect.stringContaining('The module travel does not run')],
  });
  expect(chooseModules(LATER, [], () => false)).toEqual({
    modules: LATER,
    disabledModules: [],
    warnings: [],
  });
});
