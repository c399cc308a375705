import { join } from 'node:path';
import ts from 'typescript';

/** A name that a package exports. A service's token and its interface share one. */
export interface Export {
  readonly identifier: string;
  readonly declarations: readonly ts.Declaration[];
  /** The function that made it, such as `defineEvent`, if one did. */
  readonly definer: string | undefined;
  /** False if it is only a type. */
  readonly isValue: boolean;
  readonly comment: string;
}

function commentOn(node: ts.Node): string {
  const [comment] = ts.getJSDocCommentsAndTags(node);
  return (ts.getTextOfJSDocComment(comment?.comment) ?? '').replace(/\s+/g, ' ');
}

/** The call that gives a constant its value. */
export function callOf(node: ts.Node): ts.CallExpression | undefined {
  const value = ts.isVariableDeclaration(node) ? node.initializer : undefined;
  return value && ts.isCallExpression(value) ? value : undefined;
}

/** A node and all that is in it. */
export function nodesIn(node: ts.Node): ts.Node[] {
  const nodes = [node];
  for (const each of nodes) ts.forEachChild(each, (child) => void nodes.push(child));
  return nodes;
}

/** The source of some packages, as the compiler reads it. Only what is asked for is type-checked. */
export class Source {
  readonly checker: ts.TypeChecker;
  readonly #program: ts.Program;
  readonly #root: string;

  constructor(root: string, ids: readonly string[]) {
    this.#root = root;
    this.#program = ts.createProgram(
      ids.map((id) => this.#entryOf(id)),
      {
        target: ts.ScriptTarget.ES2023,
        module: ts.ModuleKind.NodeNext,
        lib: ['lib.es2023.d.ts'],
        types: [],
        customConditions: ['@applejack/source'],
        strict: true,
      },
    );
    this.checker = this.#program.getTypeChecker();
  }

  #entryOf(id: string): string {
    return join(this.#root, 'packages', id, 'src', 'index.ts');
  }

  /** The declarations behind a name, through imports and re-exports. */
  declarationsOf(symbol: ts.Symbol | undefined): readonly ts.Declaration[] {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isAlias ? this.checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? [];
  }

  /** In order of identifier. */
  exportsOf(id: string): Export[] {
    const file = this.#program.getSourceFile(this.#entryOf(id));
    const entry = file && this.checker.getSymbolAtLocation(file);
    if (!entry) throw new Error(`${this.#entryOf(id)} is missing, or exports nothing.`);
    return this.checker
      .getExportsOfModule(entry)
      .map((symbol) => {
        const declarations = this.declarationsOf(symbol);
        return {
          identifier: symbol.name,
          declarations,
          definer: declarations.map(callOf).find(Boolean)?.expression.getText(),
          isValue: declarations.some(
            (each) => !ts.isInterfaceDeclaration(each) && !ts.isTypeAliasDeclaration(each),
          ),
          comment: declarations.map(commentOn).findLast(Boolean) ?? '',
        };
      })
      .sort((a, b) => a.identifier.localeCompare(b.identifier, 'en'));
  }

  /** The names of the panels that a package defines, exported or not. */
  panelsOf(id: string): string[] {
    return this.#program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.includes(`/packages/${id}/src/`))
      .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
      .flatMap(({ declarationList }) => declarationList.declarations.map(callOf))
      .flatMap((call) => (call?.expression.getText() === 'definePanel' ? nodesIn(call) : []))
      .filter(ts.isPropertyAssignment)
      .flatMap(({ name, initializer }) =>
        name.getText() === 'name' && ts.isStringLiteral(initializer) ? initializer.text : [],
      )
      .sort();
  }
}
