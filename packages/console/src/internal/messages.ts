import { defineMessage } from '@applejack/core';

export const UnknownPlugin = defineMessage<{ id: string }>(
  'server.unknown-plugin',
  'No plugin called {id} is installed. A module restarts only with the server.',
);
export const NoTrace = defineMessage<{ kind: string }>(
  'server.no-trace',
  'Nothing in this town can trace "{kind}".',
);
export const NoHost = defineMessage(
  'server.no-host',
  'Only a town that is being served can answer that.',
);
export const NotACharacterId = defineMessage<{ given: string }>(
  'server.not-a-character-id',
  'No character has the id "{given}". A key lists characters by id, not by name.',
);
export const NoDeparture = defineMessage(
  'server.no-departure',
  "That journey is not in this world's journal.",
);
