import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startTown } from '../start.ts';

const ADMIN_TOKEN = 'the-admin-token';

export const setSettings = (folder, settings) =>
  writeFileSync(join(folder, 'applejack.yaml'), JSON.stringify(settings));

/** A town with no content and no plugins. */
export function newTown(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  setSettings(folder, settings);
  return folder;
}

export async function serve(folder, options = {}) {
  const lines = [];
  const town = await startTown({
    folder,
    port: 0,
    environment: { APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN },
    log: ({ level, message }) => lines.push(`${level}: ${message}`),
    ...options,
  });
  onTestFinished(() => town.stop());
  const post = async (path, body = {}, token = ADMIN_TOKEN) => {
    const headers = { authorization: `Bearer ${token}` };
    const url = `${town.url}/api/${path}`;
    const answer = await (
      await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
    if (!answer.ok) throw new Error(answer.message);
    return answer.value;
  };
  return { ...town, lines, post };
}
