/** How an actor proved who it is. */
export type ActorKind = 'player' | 'api-key' | 'admin-token' | 'system';

/** Who is acting or looking. */
export interface Actor {
  readonly kind: ActorKind;
  /** A player's account id, a key's id, or the id of the module that acts as the system. */
  readonly id: string;
  readonly accountId?: string;
  readonly characterId?: string;
  /** The language that the actor reads, as a BCP 47 tag. */
  readonly locale?: string;
}

export function isTrusted({ kind }: Actor): boolean {
  return kind === 'system' || kind === 'admin-token';
}

/** An API key acts for many characters, and each of them has its own rate and idempotency keys. */
export function callerIdOf({ kind, id, characterId }: Actor): string {
  return kind === 'api-key' && characterId !== undefined ? `${id} ${characterId}` : id;
}
