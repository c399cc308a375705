import type { Path, SourceDocument } from '@applejack/core';
import { TiledTemplate, TiledTileset, TilesetLink, withoutFlips, type TiledMap } from './format.ts';
import type { Inspection } from './inspection.ts';

const XML_FILE = /\.(tsx|tx|xml)$/i;

function resolve(from: string, relative: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of relative.split(/[\\/]/)) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** A tileset as one file numbers it. Its classes go by a tile's id within the tileset. */
interface Numbered {
  readonly firstGlobalId: number;
  readonly classes: ReadonlyMap<number, string>;
}

/** A file that names others, by paths from its own folder. */
interface Naming {
  readonly file: string;
  readonly inspection: Inspection;
}

export interface Template {
  readonly object: TiledTemplate['object'];
  /** The class of its tile, which is numbered in the template's own tileset and not in the map's. */
  readonly tileClass: string | undefined;
}

/** A tileset that has grown since the file was saved may reach into the next one's ids, which stay the next one's. */
function classIn(tilesets: readonly Numbered[], globalId: number): string | undefined {
  const id = withoutFlips(globalId);
  const tileset = tilesets.findLast(({ firstGlobalId }) => firstGlobalId <= id);
  return tileset?.classes.get(id - tileset.firstGlobalId);
}

function classesOf(inspection: Inspection, path: Path, raw: unknown): Numbered['classes'] {
  const tiles = inspection.parse(path, raw, TiledTileset)?.tiles ?? [];
  return new Map(
    tiles
      .filter((tile) => tile.type || tile.class)
      .map((tile) => [tile.id, tile.type || tile.class]),
  );
}

/** The tilesets and templates that a map names. */
export class LinkedFiles {
  readonly #map: Naming;
  readonly #siblings: ReadonlyMap<string, SourceDocument>;
  readonly #tilesets: readonly Numbered[];
  readonly #classesByFile = new Map<string, Numbered['classes']>();
  readonly #templatesByFile = new Map<string, Template | undefined>();

  constructor(
    inspection: Inspection,
    map: TiledMap,
    file: string,
    siblings: readonly SourceDocument[],
  ) {
    this.#map = { file, inspection };
    this.#siblings = new Map(siblings.map((sibling) => [sibling.file, sibling]));
    this.#tilesets = map.tilesets
      .flatMap((raw, index) => this.#readTileset(this.#map, ['tilesets', index], raw))
      .sort((a, b) => a.firstGlobalId - b.firstGlobalId);
  }

  /** The class that a tileset gives a tile of the map, if any. */
  classOf(globalId: number): string | undefined {
    return classIn(this.#tilesets, globalId);
  }

  template(path: Path, relative: string): Template | undefined {
    if (XML_FILE.test(relative)) {
      this.#map.inspection.problem(
        path,
        'XML templates are not supported. Save it as JSON (.tj), or detach the object',
      );
      return undefined;
    }
    const document = this.#require(this.#map, path, relative);
    if (!document) return undefined;
    if (!this.#templatesByFile.has(document.file))
      this.#templatesByFile.set(document.file, this.#readTemplate(document));
    return this.#templatesByFile.get(document.file);
  }

  #require({ file, inspection }: Naming, path: Path, relative: string): SourceDocument | undefined {
    const document = this.#siblings.get(resolve(file, relative));
    if (document) return document;
    inspection.problem(
      path,
      `there is no file "${relative}". It must be under content/, as the map is`,
    );
    return undefined;
  }

  #readTemplate(document: SourceDocument): Template | undefined {
    const inspection = this.#map.inspection.of(document);
    const template = inspection.parse([], document.value, TiledTemplate);
    if (!template) return undefined;
    const { object, tileset } = template;
    const naming = { file: document.file, inspection };
    const tilesets = tileset ? this.#readTileset(naming, ['tileset'], tileset) : [];
    return { object, tileClass: classIn(tilesets, object.gid ?? 0) };
  }

  #readTileset(naming: Naming, path: Path, raw: unknown): Numbered[] {
    const link = naming.inspection.parse(path, raw, TilesetLink);
    if (!link) return [];
    const classes =
      link.source === undefined
        ? classesOf(naming.inspection, path, raw)
        : this.#classesInFile(naming, [...path, 'source'], link.source);
    return [{ firstGlobalId: link.firstgid, classes }];
  }

  #classesInFile(naming: Naming, path: Path, relative: string): Numbered['classes'] {
    // A tileset only names kinds of ground, so a map is playable without one that cannot be read.
    const document = XML_FILE.test(relative) ? undefined : this.#require(naming, path, relative);
    if (!document) return new Map();
    const classes =
      this.#classesByFile.get(document.file) ??
      classesOf(naming.inspection.of(document), [], document.value);
    this.#classesByFile.set(document.file, classes);
    return classes;
  }
}
