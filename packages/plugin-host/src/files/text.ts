import { open } from 'node:fs/promises';
import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';

export const NOT_UTF8 = 'is not UTF-8 text. Save it again with the encoding UTF-8';

/** A file's text, or a `BadInput` under the name `file` that says why it cannot be had. */
export async function readText(path: string, file: string, maxMegabytes: number): Promise<string> {
  const refuse = (message: string): BadInput => new BadInput([{ file, message }]);
  let bytes: Buffer | undefined;
  try {
    const handle = await open(path);
    try {
      if ((await handle.stat()).size <= maxMegabytes * 2 ** 20) bytes = await handle.readFile();
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw refuse(`cannot be read (${toError(error).message})`);
  }
  if (!bytes) throw refuse(`is larger than the limit of ${maxMegabytes} MB`);

  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refuse(NOT_UTF8);
  }
}
