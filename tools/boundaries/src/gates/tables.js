import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { isSource } from '../patterns.js';

/** @import { Outcome } from '../finding.js' */

/**
 * The `define…` function to which a string is given as a name, if there is one.
 * @param {ts.Node} node
 * @returns {string | undefined}
 */
function definerOf(node) {
  const { parent } = node;
  const isField = ts.isPropertyAssignment(parent) && parent.name.getText() === 'name';
  const argument = isField ? parent.parent : node;
  const call = argument.parent;
  if (!ts.isCallExpression(call) || call.arguments[0] !== argument) return undefined;
  return /\bdefine[A-Z]\w*$/.exec(call.expression.getText())?.[0];
}

/**
 * Whether a string defines a table, or is compared with or assigned to something called `table`.
 * @param {ts.Node} node
 * @returns {boolean}
 */
function isUsedAsTable(node) {
  const { parent } = node;
  let others = /** @type {ts.Node[]} */ ([]);
  if (ts.isBinaryExpression(parent)) others = [parent.left, parent.right];
  else if (ts.isCaseClause(parent)) others = [parent.parent.parent.expression];
  else if (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent))
    others = [parent.name];
  return definerOf(node) === 'defineTable' || others.some((each) => /table$/i.test(each.getText()));
}

/**
 * A file's strings that have the form of a name, `namespace.name`.
 * @param {string} root
 * @param {string} file
 */
function namesIn(root, file) {
  const text = readFileSync(join(root, file), 'utf8');
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  /** @type {ts.StringLiteralLike[]} */
  const nodes = [];
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) && /^[\w-]+\./.test(node.text)) nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return nodes.map((node) => ({
    file,
    line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1,
    folder: file.split('/', 2).join('/'),
    name: node.text,
    definer: definerOf(node),
    isUsedAsTable: isUsedAsTable(node),
  }));
}

/**
 * Finds strings that name another package's table. Tools are exempt: the simulation audits every table.
 * @param {string} root
 * @param {string[]} files
 * @returns {Outcome}
 */
export function checkTables(root, files) {
  const names = files
    .filter((file) => isSource(file) && !file.startsWith('tools/'))
    .flatMap((file) => namesIn(root, file));
  const tables = names.filter(({ definer }) => definer === 'defineTable');
  const findings = tables.flatMap((table) => {
    const uses = names.filter(({ name }) => name === table.name);
    // A view, a command or a panel may have the table's name, and anyone may name those.
    const isShared = uses.some(
      ({ folder, definer }) => folder === table.folder && definer && definer !== 'defineTable',
    );
    return uses
      .filter((use) => use.folder !== table.folder && (!isShared || use.isUsedAsTable))
      .map(({ file, line }) => ({
        file,
        line,
        rule: 'no-foreign-table',
        problem: `It names ${table.name}, a table of ${table.folder}.`,
        mend: "Only its owner knows a table. Use the owner's service, views or events.",
      }));
  });
  return { checked: tables.length, findings };
}
