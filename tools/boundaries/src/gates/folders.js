import { LAYERED, layerPattern } from '../layers.js';
import { isSource } from '../patterns.js';

/** @import { Outcome } from '../finding.js' */

/**
 * Finds source that is in no layer, where the rule on the layers' order would not see it.
 * @param {string[]} files
 * @returns {Outcome}
 */
export function checkFolders(files) {
  const findings = LAYERED.flatMap(({ root, layers, top }) =>
    files
      .filter((file) => file.startsWith(`${root}/`) && isSource(file))
      .filter((file) => !top.includes(file.slice(root.length + 1)))
      .filter((file) => !layers.some((layer) => file.match(layerPattern(root, layer))))
      .map((file) => ({
        file,
        rule: 'in-a-layer',
        problem: `It is in none of the layers of ${root}.`,
        mend: `Move it into one of ${layers.join(', ')}, or add a layer in tools/boundaries/src/layers.js.`,
      })),
  );
  return { checked: LAYERED.length, findings };
}
