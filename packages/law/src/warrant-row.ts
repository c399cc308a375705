import type { PanelAction, PanelRow, Text } from '@applejack/core';
import { RevokeWarrant } from './contract.ts';
import { RevokeLabel, RevokeQuestion, WarrantName, WarrantWaits } from './internal/messages.ts';
import type { Warrant } from './services.ts';

/** A warrant as a line of a panel. `name` is its subject's, and `unavailable` says why it cannot be revoked just now. */
export function warrantRow(
  warrant: Warrant & { readonly name: string; readonly canRevoke: boolean },
  unavailable?: Text,
): PanelRow {
  const { characterId, name, kind, grounds, endsAtMs, leftMs, canRevoke } = warrant;
  const revoke: PanelAction = {
    label: RevokeLabel(),
    command: RevokeWarrant.name,
    input: { characterId, kind },
    isQuiet: true,
    ask: RevokeQuestion({ name, kind }),
    unavailable,
  };
  const details = [WarrantName({ kind }), ...(grounds ? [grounds] : [])];
  return {
    id: `${characterId} ${kind}`,
    title: name,
    ...(leftMs === null
      ? { details, untilMs: endsAtMs }
      : { details: [...details, WarrantWaits()] }),
    actions: canRevoke ? [revoke] : [],
  };
}
