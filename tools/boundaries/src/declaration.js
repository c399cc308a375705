import ts from 'typescript';

/** @import { EntryProgram } from './program.js' */
/** @import { Package } from './workspace.js' */

/**
 * What the class of a module or a plugin says of itself. A list that is computed is undefined.
 * @typedef {object} Declaration
 * @property {{ file: string, line: number }} place
 * @property {string | undefined} id
 * @property {string[] | undefined} classFiles Where each class in `dependsOn` is declared.
 * @property {string[] | undefined} ids From `dependsOnIds`, or the manifest's `dependsOn`.
 * @property {string[] | undefined} optionalIds
 */

/**
 * The expression behind a field, a constant or a getter that only returns.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node | undefined} node
 * @returns {ts.Node | undefined}
 */
function unwrap(checker, node) {
  if (!node) return undefined;
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node) || ts.isReturnStatement(node)) {
    return unwrap(checker, node.expression);
  }
  if (ts.isGetAccessor(node)) return unwrap(checker, node.body?.statements[0]);
  if (ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node)) {
    return unwrap(checker, node.initializer) ?? node;
  }
  let symbol;
  if (ts.isShorthandPropertyAssignment(node)) {
    symbol = checker.getShorthandAssignmentValueSymbol(node);
  } else if (ts.isIdentifier(node)) symbol = checker.getSymbolAtLocation(node);
  if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
  const source = symbol?.valueDeclaration;
  if (!source || !ts.isVariableDeclaration(source)) return node;
  return unwrap(checker, source.initializer) ?? node;
}

/**
 * Reads the classes that a package's main entry exports, without running them.
 * @param {EntryProgram} program
 * @param {Package} member
 * @returns {Declaration[]}
 */
export function readDeclarations(program, member) {
  const { checker } = program;

  /** @type {(type: ts.Type | undefined, name: string) => ts.Node | undefined} */
  const field = (type, name) => {
    const property = type?.getProperty(name);
    const isDefault = program.fileOf(property).startsWith('packages/core/');
    return isDefault ? undefined : unwrap(checker, property?.valueDeclaration);
  };
  /** @type {(node: ts.Node | undefined) => string | undefined} */
  const text = (node) => {
    const type = node && checker.getTypeAtLocation(node);
    return type?.isStringLiteral() ? type.value : undefined;
  };
  /** @type {(node: ts.Node) => string | undefined} */
  const classFile = (node) =>
    program.fileOf(checker.getTypeAtLocation(node).getSymbol()) || undefined;
  /** @type {(node: ts.Node | undefined, read: (item: ts.Node) => string | undefined) => string[] | undefined} */
  const list = (node, read) => {
    if (!node) return [];
    if (!ts.isArrayLiteralExpression(node) || node.elements.some(ts.isSpreadElement)) return;
    const items = node.elements.map(read);
    return items.every((item) => item !== undefined) ? items : undefined;
  };

  const exported = new Set(program.exportsOf(member.entries.get('.') ?? '')?.values());
  return [...exported].flatMap((symbol) => {
    const node = symbol.valueDeclaration;
    if (!node || !ts.isClassDeclaration(node) || !program.isModuleClass(symbol)) return [];
    if (!program.fileOf(symbol).startsWith(`${member.folder}/`)) return [];
    if (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract) return [];
    const instance = checker.getDeclaredTypeOfSymbol(symbol);
    const manifestNode = field(instance, 'manifest');
    const manifest = manifestNode && checker.getTypeAtLocation(manifestNode);
    const dependsOn = field(instance, 'dependsOn');
    return {
      place: program.locate(dependsOn ?? node),
      id: text(field(manifest ?? checker.getTypeOfSymbol(symbol), 'id')),
      classFiles: list(dependsOn, classFile),
      ids: list(field(instance, 'dependsOnIds') ?? field(manifest, 'dependsOn'), text),
      optionalIds: list(field(manifest, 'optionalDependsOn'), text),
    };
  });
}
