import type { JsonObject, ShownField } from '@applejack/core';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The panel that some blocks are drawn in. */
export interface PanelState {
  readonly name: string;
  readonly input: JsonObject;
  /** The blocks are for an earlier input. */
  readonly isStale: boolean;
  readonly setInput: (input: JsonObject) => void;
  readonly close: () => void;
}

const stays = (): void => undefined;

/** A panel that is always shown has no input to change, and does not close. */
export const PanelContext = createContext<PanelState>({
  name: '',
  input: {},
  isStale: false,
  setInput: stays,
  close: stays,
});

export const usePanel = (): PanelState => useContext(PanelContext);

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `input` with a field's value in its place. */
export function withValue(
  input: JsonObject,
  { name, within }: Pick<ShownField, 'name' | 'within'>,
  value: string | number | boolean | undefined,
): JsonObject {
  if (value === undefined) return input;
  if (within === undefined) return { ...input, [name]: value };
  const inner = input[within];
  return { ...input, [within]: { ...(isObject(inner) ? inner : {}), [name]: value } };
}
