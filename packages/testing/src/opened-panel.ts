import {
  textOfBlock,
  type JsonObject,
  type Json,
  type ShownBlock,
  type ShownField,
  type ShownPanel,
  type ShownPanelAction,
  type ShownRow,
} from '@applejack/core';

/** A panel as one caller saw it at one moment. */
export interface OpenedPanel extends ShownPanel {
  /** All of its text, a line each. */
  readonly text: string;
  /** The rows of every list, at any depth. */
  readonly rows: readonly ShownRow[];
  /** Its buttons and forms, or those of the rows with this id. */
  actions(rowId?: string): readonly ShownPanelAction[];
  /** The first with this label. It throws if there is none. */
  action(label: string, rowId?: string): ShownPanelAction;
  /** Runs an action's command with its input and a form's `values`, even if it is unavailable or asks first. */
  press(label: string, options?: { rowId?: string; values?: JsonObject }): Promise<Json>;
}

function rowsIn(block: ShownBlock): readonly ShownRow[] {
  return block.type === 'rows' ? block.rows : [];
}

function withNested(blocks: readonly ShownBlock[] = []): ShownBlock[] {
  return blocks.flatMap((block) => {
    if (block.type === 'section') return [block, ...withNested(block.blocks)];
    if (block.type === 'columns') return [block, ...withNested(block.columns.flat())];
    return [block, ...rowsIn(block).flatMap((row) => withNested(row.blocks))];
  });
}

function actionsOfRow({ actions = [], tags = [] }: ShownRow): ShownPanelAction[] {
  return [...actions, ...tags.flatMap((tag) => tag.actions ?? [])];
}

function actionsOf(block: ShownBlock): readonly ShownPanelAction[] {
  if (block.type === 'button') return [block];
  if (block.type === 'form') {
    const { fields, alternatives = [] } = block;
    return [block, ...alternatives.map((each) => ({ ...each, fields }))];
  }
  if (block.type === 'grid') return block.cells.flatMap((cell) => cell.action ?? []);
  if (block.type === 'text' || block.type === 'actions') return block.actions ?? [];
  return rowsIn(block).flatMap(actionsOfRow);
}

/** What a client sends for an action. A form's field that `values` leaves out is sent as it starts. */
export function inputOf(
  { input = {}, fields = [] }: ShownPanelAction & { readonly fields?: readonly ShownField[] },
  values: JsonObject = {},
): JsonObject {
  const start = fields.reduce((sent: JsonObject, { name, within, initial, options }) => {
    const value = initial ?? options?.[0]?.value;
    if (value === undefined) return sent;
    if (within === undefined) return { ...sent, [name]: value };
    return { ...sent, [within]: Object.assign({}, sent[within], { [name]: value }) };
  }, input);
  return { ...start, ...values };
}

export function openPanel(
  panel: ShownPanel,
  press: (action: ShownPanelAction, values?: JsonObject) => Promise<Json>,
): OpenedPanel {
  const blocks = withNested(panel.blocks);
  const rows = blocks.flatMap(rowsIn);

  const actions: OpenedPanel['actions'] = (rowId) =>
    rowId === undefined
      ? blocks.flatMap(actionsOf)
      : rows
          .filter(({ id }) => id === rowId)
          .flatMap((row) => [...actionsOfRow(row), ...withNested(row.blocks).flatMap(actionsOf)]);

  const action: OpenedPanel['action'] = (label, rowId) => {
    const found = actions(rowId).find((each) => each.label === label);
    if (found) return found;
    const labels = actions(rowId).map((each) => each.label);
    throw new Error(`${panel.name} offers no "${label}" there, only ${JSON.stringify(labels)}.`);
  };

  return {
    ...panel,
    text: textOfBlock(panel.blocks).join('\n'),
    rows,
    actions,
    action,
    press: async (label, { rowId, values } = {}) => press(action(label, rowId), values),
  };
}
