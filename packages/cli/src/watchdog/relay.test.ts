import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Relay } from './relay.ts';

const NOTICE = /^(\d+) lines of output were dropped/;

/** Writes while nothing reads, and then reads. */
async function relayed(input, chunkLength) {
  const output = new PassThrough();
  const relay = new Relay(output);
  const bytes = Buffer.from(input);
  for (let start = 0; start < bytes.length; start += chunkLength)
    relay.write(bytes.subarray(start, start + chunkLength));
  const read = text(output);
  await new Promise((resolve) => output.once('drain', resolve));
  relay.write(Buffer.from('last\n'));
  await relay.flush();
  output.end();
  return (await read).trimEnd().split('\n');
}

test('a stalled reader loses whole lines past a megabyte, and is told how many', async () => {
  const line = 'é'.repeat(500);
  const lines = await relayed(`${line}\n`.repeat(5000), 777);
  const [notice, last] = lines.splice(-2);
  expect(new Set(lines)).toEqual(new Set([line]));
  expect(lines.length).toBeLessThan(1200);
  expect(lines.length + Number(NOTICE.exec(notice)[1])).toBe(5000);
  expect(last).toBe('last');
});

test('a line without end is cut', async () => {
  const [first, ...rest] = await relayed(`${'x'.repeat(9e6)}\n`, 65_536);
  expect(first.length).toBeLessThan(2.5e6);
  expect(rest).toEqual([expect.stringMatching(NOTICE), 'last']);
});
