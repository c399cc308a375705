import type { AssetKind, Assets } from '../api/assets.ts';
import type { ClientCode } from '../api/client-code.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Topic } from '../state/tracking.ts';
import { compareText } from '../values/json.ts';
import { suggest } from '../values/suggest.ts';

/** A picture, a sound or a plugin's client code, as a host has read it. */
export interface Asset {
  /** As a `SourceDocument` would be named, such as `plugins/phone/public/ring.ogg`. */
  readonly file: string;
  /** Its path under `public/`. Client code and a picture under `content/` have none. */
  readonly name?: string;
  readonly kind: AssetKind | 'script' | 'style';
  readonly mediaType: string;
  /** Relative to the server's address. It differs whenever the bytes do. */
  readonly url: string;
  readonly bytes: Uint8Array;
}

type Index = ReadonlyMap<string | undefined, Asset>;

interface Folder {
  readonly byName: Index;
  readonly byFile: Index;
  readonly byUrl: Index;
}

const TOWN = Symbol('the town');

/** The assets of the town, of each running plugin and, under core's id, of the modules. */
export class AssetLibrary {
  readonly #topic: Topic;
  readonly #folders = new Map<string | typeof TOWN, Folder>();

  constructor(topic: Topic) {
    this.#topic = topic;
  }

  bind(scope: Scope): Assets {
    return { url: (name, ownerId = scope.id) => this.urlOf(ownerId, name) };
  }

  urlOf(ownerId: string, name: string): string | undefined {
    return this.#named(ownerId, name)?.url;
  }

  /** Holds the assets until the scope closes. */
  add(scope: Scope, assets: readonly Asset[] = []): void {
    if (!assets.length) return;
    const owner = scope.isHost ? TOWN : scope.id;
    const by = (key: 'name' | 'file' | 'url'): Index =>
      new Map(assets.flatMap((each) => (each[key] === undefined ? [] : [[each[key], each]])));
    scope.own('assets', `${assets.length} files`, () => {
      this.#folders.delete(owner);
      this.#topic.changed();
    });
    this.#folders.set(owner, { byName: by('name'), byFile: by('file'), byUrl: by('url') });
    this.#topic.changed();
  }

  /** The plugins that have client code. A folder with several has it under the first. */
  clientCode(): Omit<ClientCode, 'translations'>[] {
    this.#topic.read();
    const byScript = new Map<string, Omit<ClientCode, 'translations'>>();
    for (const [id, { byUrl }] of this.#folders) {
      const assets = [...byUrl.values()];
      const [script, style] = ['script', 'style'].map(
        (wanted) => assets.find(({ kind }) => kind === wanted)?.url,
      );
      if (id === TOWN || script === undefined || byScript.has(script)) continue;
      const files = assets.flatMap(({ name, url }) =>
        name === undefined ? [] : [[name, this.urlOf(id, name) ?? url] as const],
      );
      byScript.set(script, { id, script, style, files: Object.fromEntries(files) });
    }
    return [...byScript.values()].sort((a, b) => compareText(a.id, b.id));
  }

  atUrl(url: string): Asset | undefined {
    return this.#find('byUrl', url);
  }

  inFile(file: string): Asset | undefined {
    return this.#find('byFile', file);
  }

  /** The URL of the file that an owner's code or content names, or why there is none. */
  resolve(ownerId: string, name: string, kind: AssetKind): { url: string } | { problem: string } {
    const found = this.#named(ownerId, name);
    if (found?.kind === kind) return { url: found.url };
    if (found) return { problem: `"${name}" is a ${found.kind}, and a ${kind} belongs here.` };
    const names = this.#visibleTo(ownerId)
      .flatMap(({ byName }) => [...byName.values()])
      .flatMap((each) => (each.kind === kind ? (each.name ?? []) : []));
    const bare = name.replace(/^(\.?\/)?(public\/)?/, '');
    return {
      problem: `there is no ${kind} "${name}" in public/.${suggest(bare, [...new Set(names)])}`,
    };
  }

  #named(ownerId: string, name: string): Asset | undefined {
    const folder = this.#visibleTo(ownerId).find(({ byName }) => byName.has(name));
    return folder?.byName.get(name) ?? this.atUrl(name);
  }

  #visibleTo(ownerId: string): Folder[] {
    this.#topic.read();
    return ([TOWN, ownerId, 'core'] as const).flatMap((owner) => this.#folders.get(owner) ?? []);
  }

  #find(index: keyof Folder, key: string): Asset | undefined {
    this.#topic.read();
    return [...this.#folders.values()].find((folder) => folder[index].has(key))?.[index].get(key);
  }
}
