import { readFile } from 'node:fs/promises';
import { Resvg, initWasm } from '@resvg/resvg-wasm';

let loading: Promise<void> | undefined;

/** `isBlank` if nothing was drawn. The library passes over WebP and text without an error. */
export async function toPng(svg: string): Promise<{ png: Uint8Array; isBlank: boolean }> {
  loading ??= initWasm(readFile(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  await loading;
  const drawing = new Resvg(svg);
  const image = drawing.render();
  const png = image.asPng();
  const isBlank = image.pixels.every((byte) => byte === 0);
  image.free();
  drawing.free();
  return { png, isBlank };
}
