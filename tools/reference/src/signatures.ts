import ts from 'typescript';
import { callOf, nodesIn, type Source } from './declarations.ts';

/** A declaration without its implementation. */
export interface Signature {
  readonly text: string;
  /** The parts of the source that the text shows, in which other types may be named. */
  readonly shown: readonly ts.Node[];
}

const printer = ts.createPrinter({ newLine: ts.NewLineKind.LineFeed });
const FLAGS = ts.NodeBuilderFlags;

/** A type as the compiler infers it. `isExpanded` gives its fields in place of its name. */
function inferred({ checker }: Source, type: ts.Type, at: ts.Node, isExpanded = false): string {
  let flags: ts.NodeBuilderFlags =
    FLAGS.NoTruncation |
    FLAGS.MultilineObjectLiterals |
    FLAGS.UseSingleQuotesForStringLiteralType |
    FLAGS.UseAliasDefinedOutsideCurrentScope |
    FLAGS.AllowUniqueESSymbolType;
  if (isExpanded) flags |= FLAGS.InTypeAlias;
  const node = checker.typeToTypeNode(type, undefined, flags);
  if (!node) throw new Error(`The type of ${at.getText()} cannot be written.`);
  return printer
    .printNode(ts.EmitHint.Unspecified, node, at.getSourceFile())
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));
}

/** A node's doc comment and its text, up to the start of `end`. */
function textOf(node: ts.Node, end?: ts.Node): string {
  const source = node.getSourceFile();
  return source.text
    .slice(node.getStart(source, true), end?.getStart() ?? node.end)
    .replace(/^export /m, '')
    .trimEnd();
}

const isInternal = (node: ts.Node): boolean =>
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');

/** A module's stages are not for callers, and its settings have a table of their own. */
function isShown(member: ts.ClassElement): boolean {
  const flags = ts.getCombinedModifierFlags(member);
  const name = member.name?.getText() ?? '';
  const isPrivate = flags & ts.ModifierFlags.NonPublicAccessibilityModifier || /^[#[]/.test(name);
  const isStage = ts.isMethodDeclaration(member) && flags & ts.ModifierFlags.Override;
  const isSettings = name === 'settings' && flags & ts.ModifierFlags.Static;
  return !(isPrivate || isStage || isSettings || isInternal(member));
}

function ofFunction(node: ts.FunctionLikeDeclaration): Signature {
  return {
    text: textOf(node, node.body).replace(/;?$/, ';'),
    shown: [...(node.typeParameters ?? []), ...node.parameters, ...(node.type ? [node.type] : [])],
  };
}

/** Whether a function is the body behind its overloads, which callers do not see. */
function isImplementation({ checker }: Source, node: ts.Node): boolean {
  return ts.isFunctionLike(node) && checker.isImplementationOfOverload(node) === true;
}

function ofMembers(source: Source, node: ts.Node, members: readonly ts.Node[]): Signature {
  const children = node.getChildren();
  const brace = children.findIndex(({ kind }) => kind === ts.SyntaxKind.OpenBraceToken);
  const parts = members
    .filter((member) => !isImplementation(source, member))
    .map((member) => signatureOf(source, member));
  return {
    text: [`${textOf(node, children[brace])} {`, ...parts.map(({ text }) => `  ${text}`), '}'].join(
      '\n',
    ),
    shown: [
      ...children.slice(0, brace).flatMap((child) => child.getChildren()),
      ...parts.flatMap(({ shown }) => shown),
    ],
  };
}

function ofValue(source: Source, node: ts.VariableDeclaration | ts.PropertyDeclaration): Signature {
  const { checker } = source;
  const { name, type: written, initializer } = node;
  const head = textOf(
    ts.isVariableDeclaration(node) ? node.parent.parent : node,
    written ?? initializer,
  ).replace(/\s*[:=]$/, '');
  if (written) return { text: `${head}: ${written.getText()};`, shown: [written] };
  if (
    initializer &&
    (ts.isLiteralExpression(initializer) || ts.isArrayLiteralExpression(initializer))
  )
    return { text: `${head} = ${initializer.getText()};`, shown: [] };

  const type = checker.getTypeAtLocation(name);
  const [entry] = callOf(node)?.typeArguments ?? [];
  const wrapper = type.getSymbol()?.name;
  const output = type.getProperty('_output');
  if (entry && wrapper && !output)
    return { text: `${head}: ${wrapper}<${entry.getText()}>;`, shown: [entry] };
  // A schema's own type is many times the length of what it parses to.
  const text = output
    ? `ZodType<${inferred(source, checker.getTypeOfSymbol(output), node, true)}>`
    : inferred(source, type, node);
  return { text: `${head}: ${text};`, shown: [] };
}

function signatureOf(source: Source, node: ts.Node): Signature {
  if (ts.isClassDeclaration(node)) return ofMembers(source, node, node.members.filter(isShown));
  if (ts.isInterfaceDeclaration(node))
    return ofMembers(
      source,
      node,
      node.members.filter((member) => !isInternal(member)),
    );
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node))
    return ofValue(source, node);
  if (
    ts.isFunctionDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isConstructorDeclaration(node) ||
    ts.isAccessor(node)
  )
    return ofFunction(node);
  // Such as `z.output<typeof Row>`, which says nothing until it is expanded.
  if (
    ts.isTypeAliasDeclaration(node) &&
    !node.typeParameters &&
    nodesIn(node).some(ts.isTypeQueryNode)
  ) {
    const type = inferred(source, source.checker.getTypeAtLocation(node), node, true);
    return { text: `${textOf(node, node.type)} ${type};`, shown: [] };
  }
  return { text: textOf(node), shown: [node] };
}

/** The signatures of some declarations, as code. */
export function signaturesOf(source: Source, declarations: readonly ts.Declaration[]): Signature {
  const parts = declarations
    .filter((node) => !isImplementation(source, node))
    .map((node) => signatureOf(source, node));
  return {
    text: parts.map(({ text }) => text).join('\n'),
    shown: parts.flatMap(({ shown }) => shown),
  };
}

/** The workspace's top-level declarations that a signature names. */
export function mentionsOf(source: Source, { shown }: Signature): ts.Declaration[] {
  return shown.flatMap(nodesIn).flatMap((node) => {
    let name: ts.Node | undefined;
    if (ts.isTypeReferenceNode(node)) name = node.typeName;
    else if (ts.isTypeQueryNode(node)) name = node.exprName;
    else if (ts.isExpressionWithTypeArguments(node)) name = node.expression;
    return source
      .declarationsOf(name && source.checker.getSymbolAtLocation(name))
      .filter((each) => !each.getSourceFile().isDeclarationFile)
      .filter((each) =>
        ts.isVariableDeclaration(each) ? ts.isTypeQueryNode(node) : ts.isSourceFile(each.parent),
      );
  });
}
