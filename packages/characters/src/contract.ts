import { Name } from '@applejack/accounts/contract';
import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { FieldValue, FieldValues } from './contracts/fields.ts';
import { Appearance, Look } from './contracts/looks.ts';

export * from './contracts/fields.ts';
export * from './contracts/blocks.ts';
export * from './contracts/looks.ts';
export * from './contracts/parcels.ts';

/** The condition of a character that one of `StayReasons` keeps in the world without its player. */
export const LOGGED_OUT = 'logged-out';

/** The longest that a description may be. */
export const MAX_DESCRIPTION_LENGTH = 500;

const CharacterId = z.string().min(1).max(100);
const About = z.object({ characterId: CharacterId });
const Slotted = About.extend({ accountId: z.string(), slot: z.int() });
const HealthChange = About.extend({ amount: z.number(), reason: z.string() });
/** The attacker's character id. Null for hunger, a fall and the like. */
const By = { by: CharacterId.nullable().default(null) };
const Damage = HealthChange.extend(By);

/** A character is about to be made. */
export const CreatingCharacter = defineCancellableEvent(
  'characters.creating',
  z.object({ accountId: z.string(), name: z.string() }),
);
/** A character was made, or came from another world for the first time. It has its account's lowest free slot. Slots count from 0. */
export const CharacterCreated = defineEvent('characters.created', Slotted);
/** A character is about to be deleted, with all that it has. `isByPlayer` is false when it is the game's doing. */
export const DeletingCharacter = defineCancellableEvent(
  'characters.deleting',
  Slotted.extend({ isByPlayer: z.boolean().default(false) }),
);
/** A character was deleted. An atomic subscriber can still look it up, to clean up after it. */
export const CharacterDeleted = defineEvent('characters.deleted', Slotted);
/** A character is about to come into the world. It is not published for a player who returns to one that stayed. */
export const EnteringWorld = defineCancellableEvent(
  'characters.entering',
  About.extend({ accountId: z.string() }),
);
/** A character came into the world. */
export const CharacterEntered = defineEvent('characters.entered', About);
/** A character went out of the world. A boot publishes it for all who were still there. */
export const CharacterLeft = defineEvent('characters.left', About);
/** A character's player has gone, and the character stays in the world for now. */
export const PlayerLeft = defineEvent('characters.player-left', About);
/** A player came back to a character that had stayed in the world. */
export const PlayerReturned = defineEvent('characters.player-returned', About);
/** A character in the world became idle, or active again. Entering and leaving do not publish it. */
export const IdleChanged = defineEvent(
  'characters.idle-changed',
  About.extend({ isIdle: z.boolean() }),
);
/**
 * A condition began or ended, whatever its source. It follows the commit that caused it. One that
 * began while the character was out of the world may be published only when it enters.
 */
export const ConditionChanged = defineEvent(
  'characters.condition-changed',
  About.extend({ condition: z.string(), isActive: z.boolean() }),
);
/** A character is about to lose health. `amount` is what `DamagePolicy` let through. */
export const DamagingCharacter = defineCancellableEvent('characters.damaging', Damage);
/** A character lost health. `amount` is what it really lost. */
export const CharacterDamaged = defineEvent('characters.damaged', Damage);
/** A character gained health. `amount` is what it really gained. */
export const CharacterHealed = defineEvent('characters.healed', HealthChange);
/** A character's health reached 0. */
export const CharacterDowned = defineEvent('characters.downed', About.extend(By));
/** A downed character is up again, with the health that `RespawnPolicy` gives. */
export const CharacterRespawned = defineEvent('characters.respawned', About);

/** A downed character was helped up where it lay. `amount` is the health that it has now. */
export const CharacterRevived = defineEvent('characters.revived', HealthChange);

const Description = About.extend({ description: z.string() });

/** A character's description is about to change. */
export const DescribingCharacter = defineCancellableEvent('characters.describing', Description);

/** A character's description changed. */
export const CharacterDescribed = defineEvent('characters.described', Description);

/** Empty text clears the description. */
export const DescribeCharacter = defineCommand({
  name: 'characters.describe',
  description: 'Say what others see when they look at you',
  alias: 'describe',
  tolerates: 'all',
  input: z.object({ description: z.string().max(MAX_DESCRIPTION_LENGTH) }),
});

const ChosenParts = z.strictObject(Appearance.shape).partial();

/**
 * Makes a character, without selecting it. What is left out of `appearance` is picked for it. With no
 * `fields` at all, its player is asked for the required ones in play.
 */
export const CreateCharacter = defineCommand({
  name: 'characters.create',
  description: 'Make a character',
  actor: 'any',
  input: z.object({
    name: Name,
    appearance: ChosenParts.optional(),
    fields: FieldValues.optional(),
  }),
  output: z.object({ characterId: z.string() }),
});

/** Brings a character into the world, in place of any other of the account's. */
export const SelectCharacter = defineCommand({
  name: 'characters.select',
  description: 'Play one of your characters',
  actor: 'any',
  input: About,
});

/** Takes the account's character out of the world, and clears the selection. */
export const LeaveWorld = defineCommand({
  name: 'characters.leave',
  description: 'Stop playing your character',
  actor: 'any',
});

/** Deletes one of the account's own characters. */
export const DeleteCharacter = defineCommand({
  name: 'characters.delete',
  description: 'Delete one of your characters, with all that it has',
  actor: 'any',
  input: About,
});

/** Lets a game engine say who was hurt. */
export const ReportDamage = definePermission({
  name: 'characters.damage',
  description: 'Hurt any character, as a game engine does',
  roles: [],
});

/** It answers with the health that is left. `by` is the attacker, and with one a cancelled damage is refused. */
export const DamageCharacter = defineCommand({
  name: 'characters.damage',
  description: 'Take health from a character',
  actor: 'any',
  permission: ReportDamage,
  input: About.extend({
    amount: z.number().positive(),
    reason: z.string().min(1).max(200),
    by: CharacterId.optional(),
  }),
  output: z.object({ health: z.number() }),
});

/** The viewer's characters, in order of slot, but for those that are in another world. */
export const CharacterListView = defineView({
  name: 'characters.list',
  description: 'Your characters',
  actor: 'any',
  output: z.object({
    characters: z.array(z.object({ id: z.string(), name: z.string() })),
    selectedId: z.string().nullable(),
  }),
});

/** The character that the viewer is playing. */
export const CurrentCharacterView = defineView({
  name: 'characters.current',
  description: 'The character that you are playing',
  output: z.object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    health: z.number(),
    conditions: z.array(z.string()),
  }),
});

/** It is refused unless a character has the whole name, in any letter case. */
export const NamedCharacterView = defineView({
  name: 'characters.named',
  description: 'Find the character of this name',
  input: z.object({ name: z.string().max(200) }),
  output: z.object({ characterId: z.string(), name: z.string() }),
});

const Styled = About.extend({ appearance: Appearance });

/** A character's appearance is about to change. */
export const RestylingCharacter = defineCancellableEvent('characters.restyling', Styled);
/** A character's appearance changed. */
export const CharacterRestyled = defineEvent('characters.restyled', Styled);

/** Everyone sees the same. */
export const CharacterLookView = defineView({
  name: 'characters.look',
  description: 'How a character looks',
  actor: 'any',
  input: About,
  output: Look,
});

/** The most characters that one call of `characters.appearances` takes. */
export const MAX_PORTRAITS = 200;

/** For portraits. An id that is no character's is left out. */
export const AppearancesView = defineView({
  name: 'characters.appearances',
  description: 'The appearance that was chosen for each of these characters',
  actor: 'any',
  input: z.object({ characterIds: z.array(z.string().max(100)).max(MAX_PORTRAITS) }),
  output: z.object({ appearances: z.array(Styled) }),
});

/** Each part must be in the town's palette. */
export const RestyleCharacter = defineCommand({
  name: 'characters.restyle',
  description: 'Change your hair, your clothes or another part of your appearance',
  input: z.object({ appearance: ChosenParts }),
});

const Filled = About.extend({ fields: FieldValues });

/** Some of a character's fields are about to change, also as it is made. `fields` has only those. */
export const FillingInCharacter = defineCancellableEvent('characters.filling-in', Filled);
/** Some of a character's fields changed. `fields` has only those. */
export const CharacterFilledIn = defineEvent('characters.filled-in', Filled);

/** It is refused if a required field would be left with no value. */
export const FillInCharacter = defineCommand({
  name: 'characters.fill-in',
  description: 'Change what the town asks about your character, such as its age',
  tolerates: 'all',
  input: z.object({ fields: FieldValues.default({}) }),
});

/** Each is as a field of a panel's form, and fills a key of `characters.create`'s `appearance` or `fields`. */
export const CreationView = defineView({
  name: 'characters.creation',
  description: 'What to ask, besides a name, when a character is made',
  actor: 'any',
  output: z.object({
    fields: z.array(
      z.object({
        name: z.string(),
        within: z.string().optional(),
        label: z.string(),
        kind: z.enum(['text', 'paragraph', 'number', 'money', 'checkbox', 'select', 'character']),
        options: z
          .array(z.object({ value: z.string(), label: z.string(), colour: z.string().optional() }))
          .optional(),
        initial: FieldValue.optional(),
        min: z.number().optional(),
        max: z.number().optional(),
        isRequired: z.boolean().optional(),
      }),
    ),
  }),
});
