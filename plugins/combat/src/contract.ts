import {
  asset,
  defineCancellableEvent,
  defineCommand,
  defineContentKind,
  defineEvent,
  reference,
  type EntryOf,
} from '@applejack/core';
import { z } from 'zod';

const CharacterId = z.string().min(1).max(100);
const Target = z.object({ characterId: CharacterId });

/** What a character can attack with. The entry that has no `item` is its fists. */
export const WeaponKind = defineContentKind({
  name: 'combat.weapons',
  schema: z.object({
    item: reference('items').optional().describe('What must be in the hand'),
    damage: z.number().positive().max(1_000_000),
    metres: z.number().positive().max(100),
    arcDegrees: z
      .number()
      .min(0)
      .max(180)
      .default(90)
      .describe('How wide of the mark it still hits'),
    cooldownSeconds: z.number().min(0.2).max(60),
    ammunition: reference('items').optional().describe('Each attack uses one up'),
    jobs: z
      .array(reference('jobs'))
      .min(1)
      .max(100)
      .optional()
      .describe('Works only on duty in one of these'),
    sound: asset('sound').optional(),
    heardMetres: z.number().min(0).max(200).default(15),
  }),
});
/** What a character can attack with. */
export type Weapon = EntryOf<typeof WeaponKind>;

/** Items that soften attacks while they are worn. */
export const ArmourKind = defineContentKind({
  name: 'combat.armour',
  schema: z.object({
    item: reference('items'),
    protection: z.number().positive().max(0.9).describe('The share of an attack that it stops'),
    durability: z
      .number()
      .positive()
      .max(1_000_000)
      .describe('How much damage it stops before it falls apart'),
  }),
});
/** An item that softens attacks. */
export type Armour = EntryOf<typeof ArmourKind>;

/** `weapon` is the id of an entry in `combat.weapons`. `targetId` is null for a miss. */
const Blow = Target.extend({ weapon: z.string(), targetId: CharacterId.nullable() });
const Theft = Target.extend({ victimId: CharacterId });

/** A character is about to attack. `characters.damaging` follows if it hits. */
export const Attacking = defineCancellableEvent('combat.attacking', Blow);
/** A character attacked, whether or not it hit. */
export const Attacked = defineEvent('combat.attacked', Blow);
/** A character is about to rob a downed one. It is asked when that starts, and again before anything is taken. */
export const Robbing = defineCancellableEvent('combat.robbing', Theft);
/** A downed character was robbed. */
export const Robbed = defineEvent(
  'combat.robbed',
  Theft.extend({ cash: z.int(), items: z.array(z.object({ item: z.string(), count: z.int() })) }),
);
/** A medic got a patient up, who paid `fee`. */
export const PatientRevived = defineEvent(
  'combat.patient-revived',
  Target.extend({ patientId: CharacterId, fee: z.int() }),
);

/** `heading` is in degrees clockwise from the top of the map. It answers with whoever was hit. */
export const Attack = defineCommand({
  name: 'combat.attack',
  description: 'Attack in a direction, with your weapon or your raised fists',
  input: z.object({ heading: z.number().min(-360).max(360) }),
  output: z.object({ targetId: z.string().nullable() }),
});

/** Without `areUp`, it does whichever is a change. Raising them puts away what is held. */
export const RaiseFists = defineCommand({
  name: 'combat.fists',
  description: 'Raise your fists, or lower them',
  alias: 'fists',
  input: z.object({ areUp: z.boolean().optional() }),
});

/** Starts a timed action. It is for medics on duty. */
export const Revive = defineCommand({
  name: 'combat.revive',
  description: 'Get a downed character back on their feet',
  input: Target,
});

/** Starts a timed action. */
export const Rob = defineCommand({
  name: 'combat.rob',
  description: 'Take cash and items from a downed character',
  input: Target,
});
