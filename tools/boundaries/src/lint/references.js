/** @import { Rule, SourceCode } from 'eslint' */

/** @typedef {ReturnType<SourceCode['getAncestors']>[number]} Node */
/** @typedef {{ name: string, node: Node, parent: Node | undefined }} GlobalUse */

/**
 * Every use of a global as a value, by whatever route: known to ESLint, unknown, or `declare`d.
 * @param {Rule.RuleContext} context
 * @returns {GlobalUse[]}
 */
export function globalUses({ sourceCode }) {
  /** @type {(node: object | null | undefined) => boolean} */
  const isAmbient = (node) => !!node && 'declare' in node && node.declare === true;
  return sourceCode.scopeManager.scopes
    .flatMap(({ references }) => references)
    .filter((use) => !('isValueReference' in use) || use.isValueReference)
    .filter(({ resolved }) =>
      (resolved?.defs ?? []).every(({ node, parent }) => isAmbient(node) || isAmbient(parent)),
    )
    .map(({ identifier }) => identifier)
    .filter((node) => node.type === 'Identifier')
    .map((node) => ({ name: node.name, node, parent: sourceCode.getAncestors(node).at(-1) }));
}

/**
 * The name after the dot. An alias or a computed key has none, and so is never harmless.
 * @param {GlobalUse} use
 * @returns {string | undefined}
 */
export function memberOf({ parent }) {
  if (parent?.type !== 'MemberExpression' || parent.computed) return undefined;
  return parent.property.type === 'Identifier' ? parent.property.name : undefined;
}
