import { SourceMap } from 'node:module';
import { unescape } from 'node:querystring';
import type { Release } from '@applejack/core';
import { z } from 'zod';

const Payload = z.object({
  version: z.int(),
  sources: z.array(z.string()),
  names: z.array(z.string()),
  mappings: z.string(),
});
const FRAME = /(applejack-plugin\/([^/\s]+)\/\d+):(\d+):(\d+)/g;

/** Turns places in the bundles that are loaded back into their authors' files and lines. */
export class StackTraces {
  readonly #maps = new Map<string, () => SourceMap>();
  #count = 0;

  /** Gives the name to run a bundle under. */
  register(pluginName: string, sourceMap: string): { script: string; release: Release } {
    const script = `applejack-plugin/${encodeURIComponent(pluginName)}/${++this.#count}`;
    let map: SourceMap | undefined;
    const unused = { file: '', sourceRoot: '', sourcesContent: [] };
    this.#maps.set(
      script,
      () => (map ??= new SourceMap({ ...Payload.parse(JSON.parse(sourceMap)), ...unused })),
    );
    return { script, release: () => this.#maps.delete(script) };
  }

  rewrite(stack: string): string {
    return stack.replace(
      FRAME,
      (frame: string, script: string, _name: string, line: string, column: string) => {
        const origin = this.#originOf(script, line, column);
        return origin ? `${origin.file}:${origin.line}:${origin.column}` : frame;
      },
    );
  }

  /** The innermost file and line of one bundle's own code that an error came through. */
  locate(error: Error, script: string): string | undefined {
    for (const [, found, , line, column] of String(error.stack).matchAll(FRAME)) {
      const origin = found === script ? this.#originOf(script, line, column) : undefined;
      if (origin && !/node_modules|^(applejack|node):/.test(origin.file))
        return `${origin.file}:${origin.line}`;
    }
    return undefined;
  }

  /** The name of the innermost plugin in an error's stack, even one that has been unloaded. */
  pluginIn(error: Error): string | undefined {
    const [[, , name] = []] = String(error.stack).matchAll(FRAME);
    return name && decodeURIComponent(name);
  }

  #originOf(
    script: string,
    line = '',
    column = '',
  ): { file: string; line: number; column: number } | undefined {
    const origin = this.#maps.get(script)?.().findOrigin(Number(line), Number(column));
    if (!origin || !('fileName' in origin)) return undefined;
    return {
      // A source is a URL, but a map may hold a bare `%`, at which `decodeURIComponent` throws.
      file: unescape(origin.fileName),
      line: origin.lineNumber,
      column: origin.columnNumber,
    };
  }
}
