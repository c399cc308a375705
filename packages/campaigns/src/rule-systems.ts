import { JsonObject, Refusal, explainInput, defineRegistry, type Text } from '@applejack/core';
import type { RandomSource } from '@applejack/mechanics';
import { z } from 'zod';
import { InvalidRoll } from './internal/messages.ts';

/** A whole number from 0 to `max` that a rule system keeps, and any client can draw as a bar. */
export interface Track {
  readonly name: string;
  readonly label: Text;
  readonly start: number;
  readonly max: number;
  /** What a participant may do to their own. The game master may do either, to anyone's. */
  readonly holderMay?: readonly ('raise' | 'lower')[];
}

/** Values, or changes, by the name of their track. */
export type TrackValues = Readonly<Record<string, number>>;

/** Tells a client how to ask for one key of a roll's input. */
export interface RollField {
  readonly name: string;
  readonly label: Text;
  readonly kind: 'text' | 'number' | 'checkbox' | 'select';
  readonly initial: string | number | boolean;
  readonly min?: number;
  readonly max?: number;
  readonly options?: readonly { readonly value: string; readonly label: Text }[];
}

/** What a rule system is given to make a roll. */
export interface RollContext<I = JsonObject> {
  readonly input: I;
  readonly random: RandomSource;
  /** The roller's tracks. Null when the game master rolls as themself. */
  readonly participant: TrackValues | null;
  readonly campaign: TrackValues;
}

/** What a rule system makes of a roll. */
export interface RollResult {
  readonly total: number;
  readonly difficulty: number | null;
  readonly isSuccess: boolean | null;
  /** A stable code, for programs. */
  readonly outcome: string;
  /** The working and the outcome, for people. */
  readonly summary: Text;
  readonly dice: readonly {
    readonly label: Text;
    readonly sides: number;
    readonly value: number;
    readonly isKept: boolean;
  }[];
  /** Amounts to add to tracks. Each stops at 0 and at its `max`. */
  readonly changes?: { readonly participant?: TrackValues; readonly campaign?: TrackValues };
}

/** The rules that a campaign is played under. Make one with `defineRuleSystem`. */
export interface RuleSystem {
  /** Campaigns store it, so keep it for good. */
  readonly name: string;
  readonly label: Text;
  readonly fields: readonly RollField[];
  readonly participantTracks: readonly Track[];
  readonly campaignTracks: readonly Track[];
  /** Checks what a player sent, and gives it with its defaults and a way to roll it. */
  accept(input: JsonObject): {
    readonly input: JsonObject;
    readonly roll: (context: Omit<RollContext, 'input'>) => RollResult;
  };
}

/** A rule system as its author writes it. */
export interface RuleSystemDefinition<S extends z.ZodType>
  extends
    Pick<RuleSystem, 'name' | 'label' | 'fields'>,
    Partial<Pick<RuleSystem, 'participantTracks' | 'campaignTracks'>> {
  /** Its output is logged, so it must be a JSON object. */
  readonly input: S;
  /** May throw a `Refusal`. */
  readonly roll: (context: RollContext<z.output<S>>) => RollResult;
}

function checkTracks(system: string, tracks: readonly Track[]): readonly Track[] {
  for (const { name, start, max } of tracks) {
    const isSound = [start, max].every(Number.isSafeInteger) && start >= 0 && start <= max;
    if (isSound && tracks.filter((other) => other.name === name).length === 1) continue;
    throw new RangeError(
      `The track ${name} of ${system} needs a name of its own, and a whole start from 0 to its max.`,
    );
  }
  return tracks;
}

/** Defines a rule system, whose `roll` gets input that its schema has checked. */
export function defineRuleSystem<S extends z.ZodType>(
  definition: RuleSystemDefinition<S>,
): RuleSystem {
  const { name, label, fields, participantTracks = [], campaignTracks = [] } = definition;
  return {
    name,
    label,
    fields,
    participantTracks: checkTracks(name, participantTracks),
    campaignTracks: checkTracks(name, campaignTracks),
    accept(sent): ReturnType<RuleSystem['accept']> {
      const { success, data: input } = definition.input.safeParse(sent);
      if (!success)
        throw new Refusal(InvalidRoll({ details: explainInput(definition.input, sent) }));
      return {
        input: JsonObject.parse(input),
        roll: (context) => definition.roll({ ...context, input }),
      };
    },
  };
}

/** Where plugins add rule systems. */
export const RuleSystems = defineRegistry<RuleSystem>('campaigns.rule-systems', {
  keyOf: ({ name }) => name,
});
