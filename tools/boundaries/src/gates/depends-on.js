/** @import { Declaration } from '../declaration.js' */
/** @import { Finding } from '../finding.js' */
/** @import { Package } from '../workspace.js' */

/**
 * Compares what a class declares with its package.json, both ways.
 * @param {Package} member
 * @param {Map<Package, Declaration[]>} declarations Of every module and plugin.
 * @returns {Finding[]}
 */
export function checkDependsOn(member, declarations) {
  const rule = 'depends-on';
  const packageJson = `${member.folder}/package.json`;
  const [own, ...extra] = declarations.get(member) ?? [];
  if (!own || extra.length > 0) {
    const problem = `It exports ${own ? 'more than one' : 'no'} module or plugin class.`;
    const mend = 'Export exactly one class that extends GameModule or Plugin.';
    return [{ file: member.entries.get('.') ?? packageJson, rule, problem, mend }];
  }

  /** @type {(problem: string, mend: string) => Finding} */
  const fault = (problem, mend) => ({ ...own.place, rule, problem, mend });
  const { id, classFiles, ids, optionalIds } = own;
  if (id === undefined || !classFiles || !ids || !optionalIds) {
    const mend = 'Write the id as a string, and each list as a plain array of classes or ids.';
    return [fault('Its id or its dependencies cannot be read without running it.', mend)];
  }

  return [...declarations].flatMap(([other, [theirs]]) => {
    const { name, folder, tier } = other;
    const theirId = theirs?.id ?? '';
    const byId = ids.includes(theirId);
    const byClass = classFiles.some((file) => file.startsWith(`${folder}/`));
    const isListed = member.dependencies.includes(name);
    if ((byId || byClass) && !isListed) {
      const problem = `It depends on ${name}, which is not under dependencies in ${packageJson}.`;
      return [fault(problem, 'Add it there, or take it out of dependsOn.')];
    }
    if (tier !== 'systems') {
      if (!isListed || byId || byClass) return [];
      const problem = `${packageJson} depends on ${name}, but dependsOn leaves it out.`;
      const mend = 'Add its class to dependsOn or, to use only its contract, make it a peer.';
      return [fault(problem, mend)];
    }

    const isPeer = member.peers.includes(name);
    if (byId || !(isListed || isPeer) || (!isListed && optionalIds.includes(theirId))) return [];
    const problem = `${packageJson} lists the plugin ${name}, which the manifest does not declare.`;
    const key = isListed ? 'dependsOn' : 'optionalDependsOn';
    return [fault(problem, `Add "${theirId}" to the manifest's ${key}, or drop the package.`)];
  });
}
