import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** A constant made by one of core's `define…` functions. */
export interface Declaration {
  readonly identifier: string;
  readonly definer: string;
  readonly comment: string;
  /** The `name` that it was given, if that is written out in the call. */
  readonly name: string | undefined;
  /** The methods of the interface that shares its identifier. */
  readonly methods: readonly string[];
}

function commentOn(node: ts.Node | undefined): string {
  const [comment] = node ? ts.getJSDocCommentsAndTags(node) : [];
  return (ts.getTextOfJSDocComment(comment?.comment) ?? '').replace(/\s+/g, ' ');
}

function nameIn([first]: readonly ts.Expression[]): string | undefined {
  const fields =
    first && ts.isObjectLiteralExpression(first)
      ? first.properties.filter(ts.isPropertyAssignment)
      : [];
  const value = fields.find(({ name }) => name.getText() === 'name')?.initializer;
  return value && ts.isStringLiteral(value) ? value.text : undefined;
}

function declarationsIn({ statements }: ts.SourceFile): Declaration[] {
  const constants = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations]);
  return constants.flatMap((constant) => {
    const call = constant.initializer;
    if (!call || !ts.isCallExpression(call)) return [];
    const identifier = constant.name.getText();
    const type = statements
      .filter(ts.isInterfaceDeclaration)
      .find(({ name }) => name.text === identifier);
    const methods = [...new Set(type?.members.flatMap(({ name }) => name?.getText() ?? []))];
    return {
      identifier,
      definer: call.expression.getText(),
      comment: commentOn(constant) || commentOn(type),
      name: nameIn(call.arguments),
      methods,
    };
  });
}

/** Every such constant in a folder of source, exported or not, in order of identifier. */
export function declarationsUnder(folder: string): Declaration[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test|\.test-d|\.fixture)\.ts$/.test(name))
    .sort()
    .flatMap((name) =>
      declarationsIn(
        ts.createSourceFile(
          name,
          readFileSync(join(folder, name), 'utf8'),
          ts.ScriptTarget.Latest,
          true,
        ),
      ),
    )
    .sort((a, b) => a.identifier.localeCompare(b.identifier, 'en'));
}
