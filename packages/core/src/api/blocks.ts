import type { z } from 'zod';
import { isList, isRecord, type Frozen, type JsonObject } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';

type Input = z.output<typeof JsonObject>;

/** Whether something is good or bad news, for a client to colour it. */
export type Mood = 'good' | 'bad';

/** What any action may have. `T` stands for text, here and below. */
export interface ActionDetails<T> {
  label: T;
  input?: Input;
  /** A sign such as `+`, to draw in place of the label. */
  symbol?: string;
  /** It is not the main thing to do here. */
  isQuiet?: boolean;
  /** Why it cannot be done now. */
  unavailable?: T;
  /** A question that the player must answer first, for what cannot be undone. */
  ask?: T;
  /** A toast for when it has worked. */
  done?: T;
  /** Once it has worked: close the panel, or add the command's input and output to the panel's input. */
  after?: 'close' | 'select';
  /** When this changes, the action is held for a moment, so that the player sees what changed. */
  version?: string | number;
}

/** An action that runs a command, by its name. */
export type CommandActionOf<T> = ActionDetails<T> & { command: string };

/** An action that runs a command, or opens a panel, by its name and with `input`. */
export type ActionOf<T> = CommandActionOf<T> | (ActionDetails<T> & { panel: string });

/** Something to fill in. */
export interface FieldOf<T> {
  /** The key of the input that the field fills. */
  name: string;
  /** The key of an object in the input, if the field fills a key of that. */
  within?: string;
  label: T;
  /**
   * `money` is typed in the currency's units, and sent in its smallest. `character` is typed as a
   * name, and sent as an id.
   */
  kind: 'text' | 'paragraph' | 'number' | 'money' | 'checkbox' | 'select' | 'character';
  /** If each has a `colour`, as `#rrggbb`, they are drawn as swatches. */
  options?: { value: string; label: T; colour?: string }[];
  initial?: string | number | boolean;
  /** For a number or money, the least and the most. For text, its length. */
  min?: number;
  max?: number;
  isRequired?: boolean;
}

/** A picture: the name of a file in `public/`, or an entry's `icon`. A client gets its URL. */
export interface Pictured {
  icon?: string;
}

/** A short label beside a row's details, such as an ingredient. */
export interface TagOf<T> extends Pictured {
  text: T;
  mood?: Mood;
  actions?: ActionOf<T>[];
}

/** One line of a list. */
export interface RowOf<T> extends Pictured {
  /** Tells the row from the others while they come and go. */
  id: string;
  title: T;
  /** As `#rrggbb`. The picture is multiplied by it. */
  colour?: string;
  /** Whose portrait to draw in place of a picture. */
  characterId?: string;
  details?: T[];
  /** A real time, to show as a date among the details. */
  atMs?: number;
  /** A world time, to count down to among the details. */
  untilMs?: number;
  tags?: TagOf<T>[];
  /** A figure at the end of the row, such as a price. */
  value?: T;
  mood?: Mood;
  isChosen?: boolean;
  /** As the block `choice`. */
  choice?: FieldOf<T>;
  actions?: ActionOf<T>[];
  /** They are drawn under the rest. */
  blocks?: BlockOf<T>[];
}

/** A slot of a grid that has something in it. */
export interface CellOf<T> extends Pictured {
  slot: number;
  label: T;
  count?: number;
  isChosen?: boolean;
  isFaded?: boolean;
  action?: ActionOf<T>;
}

/** A part of a panel. */
export type BlockOf<T> =
  | {
      type: 'text';
      text: T;
      style?: 'hint' | 'note' | 'alarm' | 'large';
      /** A world time, to count down to after the text. With `sinceMs`, a bar fills too. */
      untilMs?: number;
      sinceMs?: number;
      actions?: ActionOf<T>[];
    }
  | {
      type: 'bar';
      label: T;
      value: number;
      max: number;
      /** As `#rrggbb`. */
      colour?: string;
      /** Lets a client move the bar by itself, from `value` at the world time `atMs`. */
      drift?: { perSecond: number; atMs: number };
    }
  | { type: 'list'; items: T[] }
  | { type: 'table'; columns: T[]; rows: T[][] }
  | { type: 'facts'; facts: { label: T; value: T }[] }
  | { type: 'steps'; steps: { label: T; isDone: boolean }[] }
  | ({ type: 'button' } & CommandActionOf<T>)
  | { type: 'actions'; actions: ActionOf<T>[] }
  | ({
      type: 'form';
      fields: FieldOf<T>[];
      /** Other commands that take the same fields. */
      alternatives?: CommandActionOf<T>[];
      /** The fields are left as they are after a success. */
      keepsValues?: boolean;
    } & CommandActionOf<T>)
  /** A field of the panel's own input. The panel is drawn again as it changes. */
  | ({ type: 'choice' } & FieldOf<T>)
  /** Each tab sets the key `name` of the panel's input. */
  | { type: 'tabs'; name: string; chosen: string; tabs: { value: string; label: T }[] }
  | {
      type: 'rows';
      rows: RowOf<T>[];
      /** What to say while there are none. */
      empty?: T;
      /** The rows are one page of `total`. Turning it sets `offset` in the panel's input. */
      page?: { offset: number; size: number; total: number };
    }
  /** The rows of `hud.addHistory`, newest first. They are read again when `version` changes. */
  | { type: 'history'; version: string | number; empty?: T }
  | { type: 'grid'; title: T; caption?: T; slots: number; cells: CellOf<T>[] }
  | { type: 'section'; title?: T; blocks: BlockOf<T>[] }
  /** Side by side where there is room. */
  | { type: 'columns'; columns: BlockOf<T>[][] };

/** A part of a panel as its author writes it, with phrases allowed wherever there is text. */
export type Block = Frozen<BlockOf<Text>>;
/** A button, as its author writes it. */
export type PanelAction = Frozen<ActionOf<Text>>;
/** A line of the block `rows` or `history`, as its author writes it. */
export type PanelRow = Frozen<RowOf<Text>>;
/** One field of a form block. */
export type FormField = Frozen<FieldOf<Text>>;

/** A part of a panel as a client receives it. */
export type ShownBlock = Frozen<BlockOf<string>>;
/** A button as a client receives it. */
export type ShownPanelAction = Frozen<ActionOf<string>>;
/** A row as a client receives it. */
export type ShownRow = Frozen<RowOf<string>>;
/** A field as a client receives it. */
export type ShownField = Frozen<FieldOf<string>>;

const TEXT_KEYS = new Set(['title', 'label', 'text', 'details', 'value', 'items', 'caption']);

/** The lines of text in a block of any type, for a client that does not know that type. */
export function textOfBlock(block: unknown, isText = false): string[] {
  if (typeof block === 'string') return isText ? [block] : [];
  if (isList(block)) return block.flatMap((part) => textOfBlock(part, isText));
  if (!isRecord(block)) return [];
  return Object.entries(block).flatMap(([key, part]) =>
    key === 'input' ? [] : textOfBlock(part, TEXT_KEYS.has(key)),
  );
}
