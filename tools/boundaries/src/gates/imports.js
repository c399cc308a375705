import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

/** @import { Finding, Outcome } from '../finding.js' */

/**
 * Runs dependency-cruiser with the root's configuration.
 * @param {string} root
 * @param {string[]} files
 * @returns {Promise<Outcome>}
 */
export async function checkImports(root, files) {
  const options = await extractOptions(join(root, '.dependency-cruiser.cjs'));
  const { output } = await cruise(files, options);
  if (typeof output === 'string') throw new Error(`dependency-cruiser gave only text: ${output}`);

  const mends = new Map(options.ruleSet?.forbidden?.map(({ name, comment }) => [name, comment]));
  /** @type {Map<string, Finding>} */
  const findings = new Map();
  for (const { from, to, unresolvedTo, cycle, rule } of output.summary.violations) {
    const problem = cycle
      ? `It imports itself, through ${cycle.map(({ name }) => name).join(' → ')}.`
      : `It imports ${unresolvedTo ?? to}.`;
    const name = rule.name.replace(/:.*/, '');
    const mend = mends.get(rule.name) ?? '';
    findings.set(`${from} ${name} ${problem}`, { file: from, rule: name, problem, mend });
  }

  // dependency-cruiser passes over a file in silence when it has no parser for it.
  const read = new Set(output.modules.map(({ source }) => source));
  const unread = files
    .filter((file) => !read.has(file))
    .map((file) => ({
      file,
      rule: 'unchecked',
      problem: 'dependency-cruiser did not read it.',
      mend: 'Run "depcruise --info", and install a version of TypeScript that it supports.',
    }));
  return { checked: files.length - unread.length, findings: [...findings.values(), ...unread] };
}
