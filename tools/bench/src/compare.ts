import type { Bench } from './bench.ts';
import type { Case, Comparison } from './case.ts';
import { median } from './statistics.ts';
import { Sample } from './task.ts';

function medianSample(samples: readonly Sample[]): Sample {
  const names = Object.keys(samples[0] ?? {});
  return Sample.parse(
    Object.fromEntries(
      names.map((name) => [name, median(samples.map((sample) => sample[name] ?? NaN))]),
    ),
  );
}

/** The sides take turns, and each round starts with the next, so that no side always goes first. */
export async function compare(
  bench: Bench,
  subject: Case,
  size: number,
  rounds: number,
): Promise<Comparison> {
  const { peers, baselines = [], isMoreBetter } = subject;
  const sides = [{ label: 'ours', measure: subject.ours }, ...peers, ...baselines];
  const samples = new Map<string, Sample[]>();
  for (let round = 0; round < rounds; round++) {
    const first = round % sides.length;
    for (const side of [...sides.slice(first), ...sides.slice(0, first)]) {
      samples.set(side.label, [
        ...(samples.get(side.label) ?? []),
        await side.measure(bench, size),
      ]);
    }
  }
  const medianOf = ({ label }: { label: string }): Sample => medianSample(samples.get(label) ?? []);
  const ours = medianOf({ label: 'ours' });
  const ranked = peers.map(medianOf).sort((a, b) => a.value - b.value);
  const peer = ranked.at(isMoreBetter ? -1 : 0);
  const others = new Map(sides.slice(1).map((side) => [side.label, medianOf(side)]));
  return { size, ours, peer, ratio: peer && ours.value / peer.value, others };
}
