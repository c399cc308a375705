import { expect, test } from 'vitest';
import { complete } from './completion.ts';

const alias = (name, ...parameters) => ({
  alias: name,
  command: name,
  description: '',
  usage: name,
  parameters,
});
const person = { name: 'to', kind: 'character', isOptional: false, choices: [] };
const kind = { name: 'kind', kind: 'choice', isOptional: false, choices: ['search', 'arrest'] };
const ALIASES = [alias('whisper'), alias('warrant', person, kind)];

test.each([
  ['/w', ['/whisper ', '/warrant ']],
  ['/WA', ['/warrant ']],
  ['/warrant ', ['/warrant "Ada King" ', '/warrant Bo ']],
  ['/warrant b', ['/warrant Bo ']],
  ['/warrant "ada k', ['/warrant "Ada King" ']],
  ['/warrant "Ada King" a', ['/warrant "Ada King" arrest ']],
  ['/warrant Bo arrest ', []],
  ['/unknown ', []],
  ['warrant', []],
  ['', []],
])('%j goes on as %j', (line, lines) => {
  expect(complete(line, ALIASES, ['Ada King', 'Bo']).map((each) => each.line)).toEqual(lines);
});
