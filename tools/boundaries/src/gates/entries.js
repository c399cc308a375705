import ts from 'typescript';

/** @import { Finding } from '../finding.js' */
/** @import { EntryProgram } from '../program.js' */
/** @import { Package } from '../workspace.js' */

const MENDS = {
  'no-exported-class':
    'Keep the class in src/internal. Export an interface, with a token from defineService.',
  'no-exported-table':
    'Only its owner opens a table. Keep it in src/internal, and offer a service or a view.',
};

/** @typedef {{ rule: keyof typeof MENDS, path: string }} Leak */

// A generic type can unfold without end.
const MAX_DEPTH = 4;

/**
 * Searches a value, and what it holds, for a table or a class of the package. It goes by type, so
 * a rename, an alias, a namespace or a list hides neither.
 * @param {EntryProgram} program
 * @param {Package} member
 * @param {ts.Type} type
 * @param {string[]} path
 * @returns {Leak[]}
 */
function leaksOf(program, member, type, path) {
  const { checker } = program;
  const symbol = type.getSymbol();
  if (path.length > MAX_DEPTH) return [];
  if (program.isFromCore(symbol, 'TableDefinition') || program.isFromCore(symbol, 'Table')) {
    return [{ rule: 'no-exported-table', path: path.join('.') }];
  }
  const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
  if (item) return leaksOf(program, member, item, [...path, '0']);
  if (type.isUnionOrIntersection()) {
    return type.types.flatMap((part) => leaksOf(program, member, part, path));
  }

  const isOwn = program.fileOf(symbol).startsWith(`${member.folder}/`);
  if (symbol && symbol.flags & ts.SymbolFlags.Class) {
    const isError = program.lineage(symbol).some(({ name }) => name === 'Error');
    if (!isOwn || isError || program.isModuleClass(symbol)) return [];
    return [{ rule: 'no-exported-class', path: path.join('.') }];
  }
  // A mapped type, such as what Object.freeze returns, is declared elsewhere.
  if (!isOwn && !type.aliasSymbol) return [];
  return type
    .getProperties()
    .flatMap((part) =>
      leaksOf(program, member, checker.getTypeOfSymbol(part), [...path, part.name]),
    );
}

/**
 * Checks that the entries of a module or a plugin export no implementation class and no table.
 * @param {EntryProgram} program
 * @param {Package} member
 * @returns {Finding[]}
 */
export function checkEntries(program, member) {
  return [...member.entries.values()].flatMap((file) => {
    const exported = program.exportsOf(file);
    if (!exported) {
      const problem = 'The exports map names this entry, but it is missing.';
      return [{ file, rule: 'exports-map', problem, mend: 'Create the file.' }];
    }
    return [...exported]
      .filter(([, symbol]) => symbol.flags & ts.SymbolFlags.Value)
      .flatMap(([name, symbol]) =>
        leaksOf(program, member, program.checker.getTypeOfSymbol(symbol), [name]),
      )
      .map(({ rule, path }) => ({ file, rule, problem: `It exports ${path}.`, mend: MENDS[rule] }));
  });
}
