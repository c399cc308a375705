import { TIERS } from './tiers.js';
import { UnreadableWorkspace } from './workspace.js';

/** @import { Package } from './workspace.js' */

/** The page that holds the diagram. */
export const PAGE = 'docs/architecture.md';

const START = '<!-- graph:start -->';
const END = '<!-- graph:end -->';

/**
 * The package graph in Mermaid, grouped by tier, without the edges that a longer path implies.
 * A dotted edge is to a peer, or to what the web page bundles.
 * @param {Package[]} packages
 * @returns {string}
 */
function drawDiagram(packages) {
  /** @type {(member: Package) => Package[]} */
  const used = ({ dependencies, peers, bundled }) =>
    packages.filter(({ name }) => [...dependencies, ...peers, ...bundled].includes(name));
  /** @type {(member: Package) => string} */
  const id = ({ folder }) => folder.replace(/\W/g, '_');

  const groups = [...TIERS.keys()].reverse().flatMap((tier) => {
    const nodes = packages
      .filter((member) => member.tier === tier)
      .map((member) => `    ${id(member)}["${member.name.replace('@applejack/', '')}"]`);
    return nodes.length === 0 ? [] : [`  subgraph ${tier}`, ...nodes, '  end'];
  });
  const edges = packages.flatMap((from) => {
    const implied = new Set(used(from).flatMap(used));
    for (const member of implied) for (const next of used(member)) implied.add(next);
    return used(from)
      .filter((to) => !implied.has(to))
      .map(
        (to) => `  ${id(from)} ${from.dependencies.includes(to.name) ? '-->' : '-.->'} ${id(to)}`,
      );
  });
  return ['```mermaid', 'flowchart TD', ...groups, ...edges, '```'].join('\n');
}

/**
 * The page, with today's diagram between its markers.
 * @param {string} page
 * @param {Package[]} packages
 * @returns {string}
 */
export function withDiagram(page, packages) {
  const start = page.indexOf(START);
  const end = page.indexOf(END);
  if (start < 0 || end < start) {
    throw new UnreadableWorkspace(`${PAGE} needs a line ${START} and, after it, a line ${END}.`);
  }
  return [page.slice(0, start) + START, drawDiagram(packages), page.slice(end)].join('\n\n');
}
