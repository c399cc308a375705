import { globalUses, memberOf } from './references.js';

/** @import { Rule } from 'eslint' */

/** The one file of the server that may load code from outside the repository. */
export const LOADER = 'packages/plugin-host/src/load/evaluate.ts';

/** The one file of the page that may: it imports the plugins' client code. */
export const PAGE_LOADER = 'packages/web/src/shell/client-code/load.ts';

const VM = '/^(node:)?vm$/';
const CALLS = ':matches([callee.name="require"], [callee.property.name="getBuiltinModule"])';

/** What each selector finds. */
const LOADS = {
  'ImportExpression[source.type!="Literal"]': 'import() of anything but a string literal',
  [`CallExpression${CALLS}[arguments.0.type!="Literal"]`]: 'A module whose name is computed',
  'ImportSpecifier[imported.name="createRequire"]': 'createRequire',
  'ExportSpecifier[local.name="createRequire"]': 'createRequire',
  'ObjectPattern > Property[key.name="createRequire"]': 'createRequire',
  'MemberExpression:matches([property.name="createRequire"], [property.value="createRequire"])':
    'createRequire',
  [`[source.value=${VM}]`]: 'node:vm',
  [`CallExpression${CALLS}[arguments.0.value=${VM}]`]: 'node:vm',
  'MemberExpression[object.name=/^(globalThis|global|window|self)$/]:matches([property.name=/^(eval|Function)$/], [property.value=/^(eval|Function)$/])':
    'Evaluating text',
};

/**
 * Finds the ways to run code that no gate has read.
 * @type {Rule.RuleModule}
 */
export const noForeignCode = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      foreign: `{{what}} can load foreign code. Mend: Import a fixed name, or go through ${LOADER}.`,
    },
  },
  create(context) {
    /** @type {Rule.RuleListener} */
    const listeners = {
      Program() {
        for (const use of globalUses(context)) {
          const { name, node, parent } = use;
          if (name !== 'eval' && name !== 'Function') continue;
          // `instanceof Function` and `Function.prototype` compile nothing.
          if (parent?.type === 'BinaryExpression' || memberOf(use) === 'prototype') continue;
          context.report({ node, messageId: 'foreign', data: { what: name } });
        }
      },
    };
    for (const [selector, what] of Object.entries(LOADS)) {
      listeners[selector] = (/** @type {Rule.Node} */ node) => {
        context.report({ node, messageId: 'foreign', data: { what } });
      };
    }
    return listeners;
  },
};
