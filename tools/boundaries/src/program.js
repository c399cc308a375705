import { join, relative, sep } from 'node:path';
import ts from 'typescript';

/** @import { Package } from './workspace.js' */

/** The entries of some packages, as the compiler understands them. */
export class EntryProgram {
  #root;
  #program;

  /**
   * @param {string} root
   * @param {Package[]} packages
   */
  constructor(root, packages) {
    const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
    const files = packages.flatMap(({ entries }) => [...entries.values()]);
    this.#root = root;
    this.#program = ts.createProgram(
      files.map((file) => join(root, file)),
      options,
    );
    this.checker = this.#program.getTypeChecker();
  }

  /**
   * What a file exports, by name, with re-exports and renames followed. Nothing if it is absent.
   * @param {string} file
   * @returns {Map<string, ts.Symbol> | undefined}
   */
  exportsOf(file) {
    const source = this.#program.getSourceFile(join(this.#root, file));
    if (!source) return undefined;
    const module = this.checker.getSymbolAtLocation(source);
    const symbols = module ? this.checker.getExportsOfModule(module) : [];
    return new Map(
      symbols.map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol,
      ]),
    );
  }

  /**
   * @param {ts.Node} node
   * @returns {{ file: string, line: number }}
   */
  locate(node) {
    const source = node.getSourceFile();
    return {
      file: relative(this.#root, source.fileName).replaceAll(sep, '/'),
      line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1,
    };
  }

  /**
   * The file that declares a symbol, or nothing if there is none.
   * @param {ts.Symbol | undefined} symbol
   * @returns {string}
   */
  fileOf(symbol) {
    const declaration = symbol?.declarations?.[0];
    return declaration ? this.locate(declaration).file : '';
  }

  /**
   * @param {ts.Symbol | undefined} symbol
   * @param {string} name
   * @returns {boolean}
   */
  isFromCore(symbol, name) {
    return symbol?.name === name && this.fileOf(symbol).startsWith('packages/core/');
  }

  /**
   * A class and all that it extends.
   * @param {ts.Symbol} symbol
   * @returns {ts.Symbol[]}
   */
  lineage(symbol) {
    const bases = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [symbol, ...bases.flatMap((base) => (base.symbol ? this.lineage(base.symbol) : []))];
  }

  /**
   * Whether a symbol is the class of a module or a plugin.
   * @param {ts.Symbol} symbol
   * @returns {boolean}
   */
  isModuleClass(symbol) {
    return this.lineage(symbol).some((base) => this.isFromCore(base, 'GameModule'));
  }
}
