/**
 * @typedef {object} Finding
 * @property {string} file From the root.
 * @property {number} [line]
 * @property {string} rule
 * @property {string} problem
 * @property {string} mend
 */

/**
 * @typedef {object} Outcome
 * @property {number} checked How many things a gate looked at.
 * @property {Finding[]} findings
 */

/**
 * @param {Finding} finding
 * @returns {string}
 */
export function formatFinding({ file, line, rule, problem, mend }) {
  return `${file}${line === undefined ? '' : `:${line}`} [${rule}] ${problem}\n  Mend: ${mend}`;
}
