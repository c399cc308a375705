import { setTimeout as sleep } from 'node:timers/promises';
import { exchange, task } from './task.js';

export const TICK_MS = 50;
const MAP_METRES = 256;
const SIDE_METRES = task.name === 'crowd' ? 16 : MAP_METRES;
const SIGHT_METRES = 32;
const CELL_METRES = 16;
const CELLS_A_SIDE = MAP_METRES / CELL_METRES;
const METRES_A_SECOND = 3.8;
const TICKS_A_TURN = 40;

let spotCount = 0;
let ticks = 0;
let marks = 0;
let movedAtMs;

/** The same series as in src/trials/tick.ts. */
function nextSpot() {
  spotCount++;
  const along = (stride) => MAP_METRES / 2 + (((spotCount * stride) % 1) - 0.5) * (SIDE_METRES - 1);
  return { x: along(0.7548776662), y: along(0.569840291) };
}

function turn(walker) {
  const { x, y } = nextSpot();
  const distance = Math.hypot(x - walker.x, y - walker.y);
  walker.across = (x - walker.x) / distance;
  walker.down = (y - walker.y) / distance;
}

export const walkers = Array.from({ length: task.size }, (_, handle) => ({
  handle,
  name: `Citizen ${handle}`,
  ...nextSpot(),
  across: 0,
  down: 0,
  seen: [],
  mark: 0,
  client: undefined,
  state: undefined,
}));
walkers.forEach(turn);

const cells = Array.from({ length: CELLS_A_SIDE ** 2 }, () => []);
const clamp = (value, most) => Math.max(0, Math.min(value, most));
const cellIndex = (metres) => clamp(Math.floor(metres / CELL_METRES), CELLS_A_SIDE - 1);

/** Moves everyone, and files them in the grid. */
export function step() {
  const nowMs = performance.now();
  const metres = (METRES_A_SECOND * Math.min(nowMs - (movedAtMs ?? nowMs), 250)) / 1000;
  movedAtMs = nowMs;
  for (const cell of cells) cell.length = 0;
  for (const walker of walkers) {
    if (walker.handle % TICKS_A_TURN === ticks % TICKS_A_TURN) turn(walker);
    walker.x = clamp(walker.x + walker.across * metres, MAP_METRES);
    walker.y = clamp(walker.y + walker.down * metres, MAP_METRES);
    cells[cellIndex(walker.y) * CELLS_A_SIDE + cellIndex(walker.x)].push(walker);
  }
  ticks++;
}

/** Sets whom a walker sees, and gives who came and went. */
export function look(walker) {
  const { x, y, seen: known } = walker;
  const missing = ++marks;
  for (const other of known) other.mark = missing;
  const seen = (walker.seen = []);
  const entered = [];
  for (let row = cellIndex(y - SIGHT_METRES); row <= cellIndex(y + SIGHT_METRES); row++) {
    for (let at = cellIndex(x - SIGHT_METRES); at <= cellIndex(x + SIGHT_METRES); at++) {
      for (const other of cells[row * CELLS_A_SIDE + at]) {
        const across = other.x - x;
        const down = other.y - y;
        if (across * across + down * down > SIGHT_METRES * SIGHT_METRES) continue;
        seen.push(other);
        if (other.mark !== missing) entered.push(other);
        other.mark = 0;
      }
    }
  }
  return { entered, left: known.filter((other) => other.mark === missing) };
}

/** Lets the clients in, starts the ticks, and reports as src/trials/tick.ts does. */
export async function measure(tickets, startTicking) {
  await exchange(tickets);
  while (walkers.some(({ client }) => !client)) await sleep(TICK_MS);
  startTicking();
  // The first ticks fill every client's sight.
  while (ticks < 5) await sleep(TICK_MS);
  await sleep(task.warmUpMs);
  await exchange('warm');
  const [startedMs, cpuBefore, ticksBefore] = [performance.now(), process.cpuUsage(), ticks];
  await sleep(task.durationMs);
  const { user, system } = process.cpuUsage(cpuBefore);
  process.send({
    ticks: ticks - ticksBefore,
    elapsedMs: performance.now() - startedMs,
    cpuMs: (user + system) / 1000,
    inSight: walkers.reduce((sum, { seen }) => sum + seen.length, 0) / walkers.length,
  });
}
