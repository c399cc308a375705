import { CharacterDamaged, type DamagePolicy } from '@applejack/characters';
import { StackDetails, type Stack } from '@applejack/inventory';
import { ArmourKind, type Armour } from './contract.ts';
import type { Deps } from './deps.ts';
import { ArmourBroke, ArmourLeft } from './messages.ts';

const REASON = 'combat.wear';

interface Piece {
  readonly stack: Stack;
  readonly armour: Armour;
}

/** The damage that a piece has stopped. It is in the stack's metadata, so it goes where the piece does. */
const wearOf = ({ metadata: { wear } }: Pick<Stack, 'metadata'>): number =>
  typeof wear === 'number' ? wear : 0;

const armourOf = ({ content }: Deps, item: string): Armour | undefined =>
  content
    .open(ArmourKind)
    .all()
    .find((armour) => armour.item === item);

function piecesOn(deps: Deps, characterId: string): Piece[] {
  return deps.equipment.of(characterId).flatMap((stack) => {
    const armour = armourOf(deps, stack.item);
    return armour ? [{ stack, armour }] : [];
  });
}

const shareLetThrough = (pieces: readonly Piece[]): number =>
  pieces.reduce((share, { armour }) => share * (1 - armour.protection), 1);

/** Armour counts against any attacker, and not against hunger or a fall. */
export function withArmour(deps: Deps, inner: DamagePolicy): DamagePolicy {
  return {
    amountOf: (request) =>
      inner.amountOf(request) *
      (request.by === null ? 1 : shareLetThrough(piecesOn(deps, request.characterId))),
  };
}

export function wearOutArmour(deps: Deps): void {
  const { content, events, inventory, items, notices, registries } = deps;
  content.provide(ArmourKind);

  events.subscribe(
    CharacterDamaged,
    ({ characterId, amount, by }) => {
      const pieces = by === null ? [] : piecesOn(deps, characterId);
      const dealt = amount / shareLetThrough(pieces);
      for (const { stack, armour } of pieces) {
        const wear = Math.round((wearOf(stack) + dealt * armour.protection) * 100) / 100;
        const isBroken = wear >= armour.durability;
        // If the item stacks, the next of them is whole.
        inventory.setMetadata(stack.id, { ...stack.metadata, wear: isBroken ? 0 : wear }, REASON);
        if (!isBroken) continue;
        inventory.remove(stack.id, 1, REASON);
        notices.toast({ characterId }, ArmourBroke({ item: items.nameOf(stack.item) }), 'warning');
      }
    },
    { delivery: 'atomic' },
  );

  registries.open(StackDetails).add((stack) => {
    const armour = wearOf(stack) ? armourOf(deps, stack.item) : undefined;
    return (
      armour &&
      ArmourLeft({
        percent: Math.max(1, Math.floor(100 - (100 * wearOf(stack)) / armour.durability)),
      })
    );
  });
}
