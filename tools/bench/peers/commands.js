import { openLedger } from './ledger.js';
import { task } from './task.js';

const ledger = openLedger(task, 1000);
const { pairs } = ledger;
let rounds = 0;

function payFor(durationMs) {
  const startedMs = performance.now();
  const cpuBefore = process.cpuUsage();
  let paid = 0;
  for (; performance.now() < startedMs + durationMs; paid += pairs.length, rounds++) {
    if (task.name === 'batched') ledger.payAllAtOnce();
    else for (const { payer, payee } of pairs) ledger.pay(payer, payee, 1);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const value = (paid / (performance.now() - startedMs)) * 1000;
  return { value, cpuMicrosecondsEach: (user + system) / paid };
}

payFor(task.durationMs / 4);
const sample = payFor(task.durationMs);
ledger.check(pairs.map(() => rounds));
process.send(sample);
