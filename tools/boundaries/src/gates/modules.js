import { readDeclarations } from '../declaration.js';
import { EntryProgram } from '../program.js';
import { isBootable } from '../tiers.js';
import { checkDependsOn } from './depends-on.js';
import { checkEntries } from './entries.js';

/** @import { Outcome } from '../finding.js' */
/** @import { Package } from '../workspace.js' */

/**
 * Checks what each module and plugin exports, and what it says it depends on.
 * @param {string} root
 * @param {Package[]} packages
 * @returns {Outcome}
 */
export function checkModules(root, packages) {
  const modules = packages.filter(isBootable);
  const program = new EntryProgram(root, modules);
  const declarations = new Map(modules.map((each) => [each, readDeclarations(program, each)]));
  const findings = modules.flatMap((member) => [
    ...checkEntries(program, member),
    ...checkDependsOn(member, declarations),
  ]);
  return { checked: modules.length, findings };
}
