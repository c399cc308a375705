import { expect, test } from 'vitest';
import { createLogger } from './log.ts';

function logged(logFormat, record) {
  let text = '';
  const town = {
    server: { logLevel: 'info', logFormat },
    plugins: { retrace: (stack) => stack },
  };
  createLogger(town, { write: (line) => (text += line) })({
    level: 'info',
    module: 'chat',
    ...record,
  });
  return text;
}

const NASTY = 'hi %s\n[2030-01-01 00:00:00] ERROR (core): forged\r\u001b[2J\u202e';

test("a player's text cannot forge a line or steer the terminal", () => {
  const text = logged('text', { message: NASTY, fields: { name: NASTY, error: new Error(NASTY) } });
  expect(
    text
      .trimEnd()
      .split('\n')
      .filter((line) => !line.startsWith('    ')),
  ).toEqual([expect.stringMatching(/INFO \(chat\): hi %s$/)]);
  expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test("a plugin's fields cannot take the place of the record's own", () => {
  const record = JSON.parse(
    logged('json', { message: NASTY, fields: { level: 60, name: 'core' } }),
  );
  expect(record).toMatchObject({
    level: 30,
    name: 'chat',
    msg: NASTY,
    details: { level: 60, name: 'core' },
  });
  expect(logged('json', { level: 'debug', message: 'quiet' })).toBe('');
});
