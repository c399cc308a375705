import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** A constant, a function or a class at the top of a file. */
export interface Declaration {
  readonly identifier: string;
  /** The function that made it, such as `defineEvent`, if one did. */
  readonly definer: string | undefined;
  readonly isExported: boolean;
  readonly comment: string;
  /** The `name` that it was given, if that is written out in the call. */
  readonly name: string | undefined;
  /** The type that it was made with, such as that of a registry's entries. */
  readonly typeArgument: string | undefined;
  /** The methods of the interface that shares its identifier, with their parameters. */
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

/** Such as `charge(characterId, amount, reason)`. Of overloads, the first stands for all. */
function methodsOf(type: ts.InterfaceDeclaration | undefined): string[] {
  const methods = new Map<string, string>();
  for (const member of type?.members ?? []) {
    const name = member.name?.getText();
    if (!name || methods.has(name)) continue;
    const signature = ts.isPropertySignature(member) ? member.type : member;
    const parameters = ts.isFunctionLike(signature)
      ? signature.parameters.map((each) => each.name.getText() + (each.questionToken ? '?' : ''))
      : undefined;
    methods.set(name, parameters ? `${name}(${parameters.join(', ')})` : name);
  }
  return [...methods.values()];
}

type Value = ts.VariableDeclaration | ts.FunctionDeclaration | ts.ClassDeclaration;

function valuesIn(statement: ts.Statement): readonly Value[] {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
  return ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) ? [statement] : [];
}

function declarationsIn({ statements }: ts.SourceFile): Declaration[] {
  const types = statements.filter(
    (each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each),
  );
  return statements.flatMap(valuesIn).map((value) => {
    const initializer = ts.isVariableDeclaration(value) ? value.initializer : undefined;
    const call = initializer && ts.isCallExpression(initializer) ? initializer : undefined;
    const identifier = value.name?.getText() ?? 'default';
    const type = types.find(({ name }) => name.text === identifier);
    return {
      identifier,
      definer: call?.expression.getText(),
      isExported: Boolean(ts.getCombinedModifierFlags(value) & ts.ModifierFlags.Export),
      comment: commentOn(value) || commentOn(type),
      name: nameIn(call?.arguments ?? []),
      typeArgument: call?.typeArguments?.[0]?.getText().replace(/\s+/g, ' '),
      methods: methodsOf(type && ts.isInterfaceDeclaration(type) ? type : undefined),
    };
  });
}

/** Every declaration in a folder of source, exported or not, in order of identifier. */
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
