import assert from 'node:assert/strict';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { task } from './task.js';

const startedMs = performance.now();
const database = new Database(join(task.folder, 'rows.sqlite'));
const rows = [];
for (const data of database.prepare('select data from rows').pluck().iterate())
  rows.push(JSON.parse(data));
const value = performance.now() - startedMs;

assert.equal(rows.filter((row) => 'item' in row).length, task.size * 10);
process.send({ value, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 });
