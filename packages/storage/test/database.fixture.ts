import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-storage-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function entry(sequence, changes) {
  const actor = { kind: 'system', id: 'test' };
  return {
    sequence,
    worldTimeMs: 0,
    realTimeMs: 0,
    actor,
    reason: 'test',
    cause: null,
    facts: [],
    changes,
  };
}

export async function contentsOf(storage) {
  const rows = [];
  const position = await storage.load((table, batch) => {
    for (const row of batch) rows.push(JSON.stringify([table, row]));
  });
  return { ...position, rows: rows.sort() };
}

export function withSqlite(file, use) {
  const connection = new Sqlite(file);
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

export function fingerprint(folder) {
  return readdirSync(folder).map((name) => [
    name,
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex'),
  ]);
}
