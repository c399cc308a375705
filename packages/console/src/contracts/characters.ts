import {
  ReadJournal,
  definePermission,
  defineQuery,
  defineRegistry,
  type Frozen,
  type Text,
} from '@applejack/core';
import { z } from 'zod';
import { Id } from './fields.ts';
import { TraceQuery } from './traces.ts';

export const InspectCharacters = definePermission({
  name: 'server.inspect-characters',
  description: 'See who is online, and where and how any character is',
  roles: ['admin', 'moderator'],
});

const Listed = z.object({
  id: z.string(),
  name: z.string(),
  accountId: z.string(),
  accountName: z.string(),
  isOnline: z.boolean(),
});

export const CharactersQuery = defineQuery({
  name: 'server.characters',
  description: "An account's characters, or the first 200 that are online or have a name",
  actor: 'any',
  permission: InspectCharacters,
  input: z.object({
    accountId: Id.optional(),
    /** A part of an online character's name, or the whole name or id of any. */
    text: z.string().max(256).default(''),
  }),
  output: z.object({ characters: z.array(Listed), onlineCount: z.int() }),
});

const Lists = z.object({
  needs: z.array(z.object({ need: z.string(), value: z.number() })),
  jobs: z.array(z.object({ name: z.string(), grade: z.string(), isOnDuty: z.boolean() })),
  vehicles: z.array(z.object({ id: z.string(), model: z.string(), plate: z.string() })),
});

const Detail = z.object({
  label: z.string(),
  value: z.string(),
  /** What to ask `server.trace`, to learn how it came about. */
  trace: TraceQuery.input.optional(),
});

/** What one module or plugin knows of a character. The lists of all of them are joined. */
export type CharacterDetail = Partial<Frozen<z.output<typeof Lists>>> & {
  readonly details?: readonly {
    readonly label: Text;
    readonly value: Text;
    readonly trace?: z.output<typeof TraceQuery.input>;
  }[];
};

/** Adds to what staff see of a character. An entry that throws is left out. */
export const CharacterDetails = defineRegistry<(characterId: string) => CharacterDetail>(
  'server.character-details',
);

export const CharacterQuery = defineQuery({
  name: 'server.character',
  description: 'Where and how a character is',
  actor: 'any',
  permission: InspectCharacters,
  input: z.object({ characterId: Id }),
  output: Listed.extend({
    description: z.string(),
    health: z.number(),
    conditions: z.array(z.string()),
    x: z.number(),
    y: z.number(),
    z: z.number().optional(),
    instance: z.string().optional(),
    places: z.array(z.string()),
    ...Lists.shape,
    details: z.array(Detail),
  }),
});

export const NamesQuery = defineQuery({
  name: 'server.names',
  description: 'The names of whatever some ids stand for, such as characters, accounts and items',
  actor: 'any',
  permission: ReadJournal,
  input: z.object({ ids: z.array(Id).max(500) }),
  output: z.object({ names: z.array(z.object({ id: z.string(), name: z.string() })) }),
});

/** Gives the name of what an id stands for, if it knows the id. The first answer counts. */
export const NameSources = defineRegistry<(id: string) => Text | undefined>('server.name-sources');
