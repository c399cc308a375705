import assert from 'node:assert/strict';
import EventEmitter from 'eventemitter3';
import { task } from './task.js';

const BATCH = 2000;
const events = new EventEmitter();
let total = 0;

for (let index = 0; index < task.size; index++) events.on(`bench.other-${index}`, () => undefined);
events.on('bench.paying', ({ amount }) => void (total += amount));
events.on('bench.paying', ({ amount }) => void (total += 2 * amount));
events.on('bench.paying', ({ amount }) => void (total += 3 * amount));
events.on('bench.paying', ({ amount }) => void (total += 4 * amount));
events.on('bench.paying', ({ amount }) => void (total += 5 * amount));

function publishBatch() {
  for (let count = 0; count < BATCH; count++) events.emit('bench.paying', { amount: 1 });
}

function publishFor(durationMs) {
  const timesNs = [];
  for (const endMs = performance.now() + durationMs; performance.now() < endMs;) {
    total = 0;
    const startedMs = performance.now();
    publishBatch();
    timesNs.push(((performance.now() - startedMs) * 1e6) / BATCH);
    assert.equal(total, 15 * BATCH);
  }
  return { value: timesNs.sort((a, b) => a - b)[timesNs.length >> 1] };
}

publishFor(task.durationMs / 4);
process.send(publishFor(task.durationMs / 4));
