const KEYS_A_BLOCK = 2 ** 18;
/** Two bytes a key, at which a full block is wrong about one absent key in two thousand. */
const BITS_A_BLOCK = KEYS_A_BLOCK * 16;
const PROBES = 11;

export type KeyHash = readonly [start: number, step: number];

function mix(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

export function hashKey(key: string): KeyHash {
  let [start, step] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    start = mix(start ^ code);
    step = mix(Math.imul(step, 0xc2b2ae35) + code);
  }
  return [mix(start), mix(step) | 1];
}

const bitOf = ([start, step]: KeyHash, probe: number): number =>
  (start + Math.imul(step, probe)) & (BITS_A_BLOCK - 1);

/** A set that never forgets a key, and now and then claims one that it was not given. It grows by blocks. */
export class BloomFilter {
  readonly #blocks: Uint8Array[] = [];
  #count = 0;

  add(hash: KeyHash): void {
    const block = (this.#blocks[Math.floor(this.#count++ / KEYS_A_BLOCK)] ??= new Uint8Array(
      BITS_A_BLOCK / 8,
    ));
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hash, probe);
      block[bit >>> 3] = (block[bit >>> 3] ?? 0) | (1 << (bit & 7));
    }
  }

  mayHave(hash: KeyHash): boolean {
    return this.#blocks.some((block) => {
      for (let probe = 0; probe < PROBES; probe++) {
        const bit = bitOf(hash, probe);
        if (!((block[bit >>> 3] ?? 0) & (1 << (bit & 7)))) return false;
      }
      return true;
    });
  }
}
