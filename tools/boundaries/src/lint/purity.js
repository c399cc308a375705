import { globalUses, memberOf } from './references.js';

/** @import { Rule } from 'eslint' */
/** @import { GlobalUse } from './references.js' */

/**
 * A rule that bans some globals, apart from their harmless uses.
 * @param {string[]} names
 * @param {string} message
 * @param {(use: GlobalUse) => boolean} [isHarmless]
 * @returns {Rule.RuleModule}
 */
function ban(names, message, isHarmless = () => false) {
  return {
    meta: { type: 'problem', schema: [], messages: { banned: message } },
    create: (context) => ({
      Program() {
        for (const use of globalUses(context)) {
          const { name, node } = use;
          if (!names.includes(name) || isHarmless(use)) continue;
          context.report({ node, messageId: 'banned', data: { name } });
        }
      },
    }),
  };
}

/**
 * @param {GlobalUse} use
 * @returns {boolean}
 */
function isCalendarWork(use) {
  const { name, node, parent } = use;
  if (name !== 'Date') return false;
  if (parent?.type === 'BinaryExpression') return parent.operator === 'instanceof';
  if (parent?.type !== 'NewExpression') return ['UTC', 'parse'].includes(memberOf(use) ?? '');
  const [first] = parent.arguments;
  return parent.callee === node && first !== undefined && first.type !== 'SpreadElement';
}

const GLOBAL_OBJECTS = ['globalThis', 'global', 'window', 'self'];
const NETWORK = ['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource', 'BroadcastChannel'];
const PLATFORM = ['process', 'console', 'navigator', 'document', 'localStorage', 'indexedDB'];

/** The rules that keep game rules repeatable from a seed and a fake clock. */
export const purityRules = {
  'no-io': ban(
    [...GLOBAL_OBJECTS, ...NETWORK, ...PLATFORM],
    '{{name}} reaches outside the game. Mend: Use Log, or define a port and have the host supply it.',
  ),
  'no-wall-clock': ban(
    ['Date', 'performance', 'Temporal'],
    'This use of {{name}} can read the wall clock. Mend: Resolve Clock, and call now() or realNow().',
    isCalendarWork,
  ),
  'no-unseeded-random': ban(
    ['Math', 'crypto'],
    'This use of {{name}} can give numbers that no seed repeats. Mend: Resolve Random.',
    (use) => use.name === 'Math' && (memberOf(use) ?? 'random') !== 'random',
  ),
  'no-raw-timers': ban(
    ['setTimeout', 'setInterval', 'setImmediate', 'requestAnimationFrame', 'AbortSignal'],
    '{{name}} ignores world time and outlives its owner. Mend: Resolve Clock, and call after(), every() or schedule().',
    (use) => use.name === 'AbortSignal' && memberOf(use) !== 'timeout',
  ),
};
