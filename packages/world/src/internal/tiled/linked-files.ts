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

/** The tilesets and templates that a map names. */
export class LinkedFiles {
  readonly #inspection: Inspection;
  readonly #find: (relative: string) => SourceDocument | undefined;
  readonly #classes = new Map<number, string>();

  constructor(
    inspection: Inspection,
    map: TiledMap,
    file: string,
    siblings: readonly SourceDocument[],
  ) {
    const byFile = new Map(siblings.map((sibling) => [sibling.file, sibling]));
    this.#inspection = inspection;
    this.#find = (relative): SourceDocument | undefined => byFile.get(resolve(file, relative));
    map.tilesets.forEach((raw, index) => {
      this.#readTileset(['tilesets', index], raw);
    });
  }

  /** The class that a tileset gives a tile, if any. */
  classOf(globalId: number): string | undefined {
    return this.#classes.get(withoutFlips(globalId));
  }

  /** The object of a template, as it was saved. */
  template(path: Path, relative: string): Readonly<Record<string, unknown>> | undefined {
    if (XML_FILE.test(relative)) {
      this.#inspection.problem(
        path,
        'XML templates are not supported. Save it as JSON (.tj), or detach the object',
      );
      return undefined;
    }
    const document = this.#require(path, relative);
    return (
      document && this.#inspection.of(document).parse([], document.value, TiledTemplate)?.object
    );
  }

  #require(path: Path, relative: string): SourceDocument | undefined {
    const document = this.#find(relative);
    if (document) return document;
    this.#inspection.problem(
      path,
      `there is no file "${relative}". It must be under content/, as the map is`,
    );
    return undefined;
  }

  #readTileset(path: Path, raw: unknown): void {
    const link = this.#inspection.parse(path, raw, TilesetLink);
    // A tileset only names kinds of ground, so a map is playable without one that cannot be read.
    if (!link || XML_FILE.test(link.source ?? '')) return;
    const document =
      link.source === undefined ? undefined : this.#require([...path, 'source'], link.source);
    const tileset = document
      ? this.#inspection.of(document).parse([], document.value, TiledTileset)
      : this.#inspection.parse(path, raw, TiledTileset);
    for (const tile of tileset?.tiles ?? []) {
      if (tile.type || tile.class)
        this.#classes.set(link.firstgid + tile.id, tile.type || tile.class);
    }
  }
}
