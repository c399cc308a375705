import type { CommandDefinition } from '@applejack/core';
import { z } from 'zod';
import type { Parameter } from '../contract.ts';

/** As much of a field's JSON Schema as typing it needs. */
const Plain = z.object({
  type: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  unit: z.unknown().optional(),
  contentKind: z.string().optional(),
});
const Field = Plain.extend({ anyOf: z.array(Plain).optional() });
const Fields = z.object({
  properties: z.record(z.string(), Field.catch({})).default({}),
  required: z.array(z.string()).default([]),
});

const CHARACTER_FIELD = /^(to|characterId|\w+CharacterId)$/;

function kindOf(
  command: string,
  name: string,
  field: z.output<typeof Field>,
): Pick<Parameter, 'kind' | 'choices' | 'isMoney' | 'contentKind'> {
  const branches = (field.anyOf ?? [field]).filter(({ type }) => type !== 'null');
  const areAll = (...types: unknown[]): boolean =>
    branches.every(({ type }) => types.includes(type));
  if (branches.some(({ unit }) => unit === 'money'))
    return { kind: 'number', choices: [], isMoney: true };
  if (areAll('integer', 'number')) return { kind: 'number', choices: [] };
  if (areAll('boolean')) return { kind: 'boolean', choices: [] };
  if (areAll('object', 'array')) return { kind: 'json', choices: [] };
  const choices = branches.flatMap((branch) => branch.enum ?? [branch.const]);
  if (choices.every((choice) => typeof choice === 'string')) return { kind: 'choice', choices };
  const contentKind = branches.find((branch) => branch.contentKind)?.contentKind;
  if (contentKind) return { kind: 'text', choices: [], contentKind };
  if (CHARACTER_FIELD.test(name)) return { kind: 'character', choices: [] };
  // Elsewhere an `account` may be a ledger's.
  const isAccount = name === 'accountId' || (name === 'account' && command.startsWith('accounts.'));
  return { kind: isAccount ? 'account' : 'text', choices: [] };
}

/** A definition never changes, and a reloaded plugin's goes with it. */
const known = new WeakMap<CommandDefinition, readonly Parameter[]>();

/** The fields of a command's input, in the order in which they are written. */
export function parametersOf(command: CommandDefinition): readonly Parameter[] {
  let parameters = known.get(command);
  if (!parameters) {
    const { properties, required } = Fields.parse(
      z.toJSONSchema(command.input, { io: 'input', unrepresentable: 'any' }),
    );
    parameters = Object.entries(properties).map(([name, field]) => ({
      name,
      ...kindOf(command.name, name, field),
      isOptional: !required.includes(name),
    }));
    known.set(command, parameters);
  }
  return parameters;
}

function labelOf({ name, kind, choices }: Parameter): string {
  if (kind === 'choice') return choices.join('|');
  return name === 'characterId' || name === 'accountId' ? kind : name;
}

/** Such as `/pay <to> <amount>`. */
export function usageOf(command: CommandDefinition): string {
  const parts = parametersOf(command).map((each) =>
    each.isOptional ? `[${labelOf(each)}]` : `<${labelOf(each)}>`,
  );
  return [`/${command.alias ?? command.name}`, ...parts].join(' ');
}
