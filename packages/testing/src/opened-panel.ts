import {
  textOfBlock,
  type JsonObject,
  type Json,
  type ShownBlock,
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
  if (block.type === 'form') return [block, ...(block.alternatives ?? [])];
  if (block.type === 'grid') return block.cells.flatMap((cell) => cell.action ?? []);
  if (block.type === 'text' || block.type === 'actions') return block.actions ?? [];
  return rowsIn(block).flatMap(actionsOfRow);
}

export function openPanel(
  panel: ShownPanel,
  run: (command: string, input: JsonObject) => Promise<Json>,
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
    async press(label, { rowId, values } = {}): Promise<Json> {
      const found = action(label, rowId);
      if (!('command' in found))
        throw new Error(`"${label}" opens ${found.panel}, and runs nothing.`);
      return run(found.command, { ...found.input, ...values });
    },
  };
}
