import type { Phrase } from '../values/phrases.ts';
import { compile, type Template } from '../values/template.ts';

/** The translations that come with a host. Each is read when its first reader comes. */
export interface LanguageFiles {
  /** In lower case. `en` has the English that the others were translated from. */
  readonly tags: readonly string[];
  /** Message keys to ICU messages. */
  read(tag: string): Readonly<Record<string, string>>;
}

/**
 * A built-in translation is used only where the English is still what was translated. So it never
 * shows for an item that a town has renamed, or for a sentence that a copied plugin has changed.
 */
export class BuiltInLanguages {
  readonly #files: LanguageFiles | undefined;
  readonly #sources = new Map<string, ReadonlyMap<string, string>>();
  readonly #templates = new Map<string, Template>();

  constructor(files: LanguageFiles | undefined) {
    this.#files = files;
  }

  get tags(): readonly string[] {
    return this.#files?.tags ?? [];
  }

  /** The phrases whose keys begin with `prefix`, in English. */
  phrases(prefix: string): Phrase[] {
    return [...this.#read('en')].flatMap(([key, source]) =>
      key.startsWith(prefix) ? { key, source, values: {} } : [],
    );
  }

  find(tag: string, { key, source }: Phrase): Template | undefined {
    if (tag === 'en' || !this.tags.includes(tag)) return undefined;
    const translation = this.#read(tag).get(key);
    if (translation === undefined || this.#read('en').get(key) !== source) return undefined;
    const id = `${tag} ${key}`;
    let template = this.#templates.get(id);
    if (!template) this.#templates.set(id, (template = compile(translation, tag)));
    return template;
  }

  #read(tag: string): ReadonlyMap<string, string> {
    let sources = this.#sources.get(tag);
    if (!sources)
      this.#sources.set(tag, (sources = new Map(Object.entries(this.#files?.read(tag) ?? {}))));
    return sources;
  }
}
