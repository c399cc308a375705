import { relative, sep } from 'node:path';
import { ESLint } from 'eslint';

/** @import { Outcome } from '../finding.js' */

const PREFIX = 'applejack/';

/**
 * Runs the gates among the root's ESLint rules, without the slow type information.
 * @param {string} root
 * @param {string[]} files
 * @returns {Promise<Outcome>}
 */
export async function checkCode(root, files) {
  const eslint = new ESLint({
    cwd: root,
    overrideConfig: { languageOptions: { parserOptions: { project: false } } },
    ruleFilter: ({ ruleId }) => ruleId.startsWith(PREFIX),
    allowInlineConfig: false,
  });
  const results = await eslint.lintFiles(files);
  const findings = results.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, line, message }) => {
      const [problem = '', mend = 'Make it a file that ESLint reads.'] = message.split(' Mend: ');
      const file = relative(root, filePath).replaceAll(sep, '/');
      return { file, line, rule: ruleId?.replace(PREFIX, '') ?? 'unchecked', problem, mend };
    }),
  );
  return { checked: results.length, findings };
}
