import { readFile } from 'node:fs/promises';
import { Resvg, initWasm } from '@resvg/resvg-wasm';

let loading: Promise<void> | undefined;

export async function toPng(svg: string): Promise<Uint8Array> {
  loading ??= initWasm(readFile(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  await loading;
  const drawing = new Resvg(svg);
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
