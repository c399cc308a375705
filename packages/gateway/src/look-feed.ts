import { CharacterLeft, CharacterLookView, Look, Looks } from '@applejack/characters';
import { CoreServices, type Actor, type Release, type Resolved } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { Sight } from '@applejack/world';

const GATEWAY: Actor = { kind: 'system', id: 'gateway' };
const Deps = { ...CoreServices, looks: Looks, sight: Sight };

/** A look, and the same as JSON. It is replaced only when the look changes. */
export interface SharedLook {
  readonly look: Look;
  readonly json: string;
}

interface Followed {
  shared: SharedLook;
  readonly release: Release;
}

function share(value: unknown): SharedLook {
  const look = Look.parse(value);
  return { look, json: JSON.stringify(look) };
}

/** Keeps the looks of characters in the world. Each is worked out once a change, for all clients. */
export class LookFeed {
  readonly #kernel: Kernel;
  readonly #deps: Resolved<typeof Deps>;
  readonly #followed = new Map<string, Followed>();
  readonly #unsubscribe: Release;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#deps = kernel.services.resolve(Deps);
    this.#unsubscribe = this.#deps.events.subscribe(CharacterLeft, ({ characterId }) => {
      this.#followed.get(characterId)?.release();
      this.#followed.delete(characterId);
    });
  }

  /** The character must be in the world. It is followed from the first call until it leaves. */
  of(characterId: string): SharedLook {
    return (this.#followed.get(characterId) ?? this.#follow(characterId)).shared;
  }

  readonly stop = (): void => {
    this.#unsubscribe();
    for (const { release } of this.#followed.values()) release();
    this.#followed.clear();
  };

  #follow(characterId: string): Followed {
    const { looks, sight } = this.#deps;
    const followed: Followed = {
      shared: share(looks.of(characterId)),
      release: this.#kernel.watchView(
        GATEWAY,
        CharacterLookView.name,
        { characterId },
        (outcome) => {
          const next = outcome.ok ? share(outcome.value) : followed.shared;
          if (next.json === followed.shared.json) return;
          followed.shared = next;
          sight.refresh(characterId);
        },
      ),
    };
    this.#followed.set(characterId, followed);
    return followed;
  }
}
