import type { Figure } from '@applejack/protocol';
import type { SightChanges } from '@applejack/world';
import type { LookFeed } from '../look-feed.ts';

/** What a client has asked to be told of those in sight. */
export interface Detail {
  /** Height, heading and signed coordinates. */
  readonly is3d: boolean;
  readonly hasLooks: boolean;
}

/** To the hundredth, as in a movement frame. Longer numbers are slow to write out. */
const rounded = (value = 0): number => Math.round(value * 100) / 100;

/** Writes the `sight` messages of one moment. Many see the same character come, so its JSON is made once. */
export class SightMessages {
  readonly #looks: LookFeed;
  /** By handle and detail. */
  #figures = new Map<number, string>();

  constructor(looks: LookFeed) {
    this.#looks = looks;
  }

  /** Call it when anyone may have moved or changed. */
  forget(): void {
    // A cleared map's old table would keep each new one alive until a full collection.
    if (this.#figures.size) this.#figures = new Map();
  }

  write(detail: Detail, isFresh: boolean, changes: SightChanges): string {
    const { entered, left, refreshed } = changes;
    const figures = entered.map((figure) => this.#figureOf(figure, detail));
    const looks = (detail.hasLooks ? refreshed : undefined)?.map(
      ({ handle, characterId }) =>
        `{"handle":${handle},"look":${this.#looks.of(characterId).json}}`,
    );
    const changed = looks ? `,"looks":[${looks.join()}]` : '';
    return `{"type":"sight","isFresh":${String(isFresh)},"left":[${left.join()}],"entered":[${figures.join()}]${changed}}`;
  }

  #figureOf(figure: Figure, { is3d, hasLooks }: Detail): string {
    const { handle, characterId, name, x, y, z, heading } = figure;
    const key = handle * 4 + Number(is3d) * 2 + Number(hasLooks);
    const known = this.#figures.get(key);
    if (known !== undefined) return known;
    const fields = JSON.stringify({
      handle,
      characterId,
      name,
      x: rounded(x),
      y: rounded(y),
      z: is3d ? rounded(z) : undefined,
      heading: is3d ? rounded(heading) % 360 : undefined,
    } satisfies Figure);
    const json = hasLooks
      ? `${fields.slice(0, -1)},"look":${this.#looks.of(characterId).json}}`
      : fields;
    this.#figures.set(key, json);
    return json;
  }
}
