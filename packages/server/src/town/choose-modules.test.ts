import { GameModule } from '@applejack/core';
import { expect, test } from 'vitest';
import { MODULES } from '../modules.ts';
import { chooseModules } from './choose-modules.ts';

class Boats extends GameModule {
  static readonly id = 'boats';
  readonly name = 'Boats';
}
class Ferries extends GameModule {
  static readonly id = 'ferries';
  readonly name = 'Ferries';
  override readonly dependsOn = [Boats];
}
const LATER = [...MODULES, Boats, Ferries];

test("a module of a later release gives way to a town's plugin with its id, and one of the first does not", () => {
  expect(chooseModules(LATER, [], (id) => ['boats', 'law'].includes(id))).toEqual({
    modules: MODULES,
    disabledModules: [Ferries],
    warnings: [expect.stringContaining('The module boats does not run')],
  });
  expect(chooseModules(LATER, [], () => false)).toEqual({
    modules: LATER,
    disabledModules: [],
    warnings: [],
  });
});
