import { defineMessage } from '@applejack/core';

export const GatewayMessages = {
  unauthenticated: defineMessage(
    'gateway.unauthenticated',
    'Log in first. The token is missing, wrong or expired; send it as "Authorization: Bearer <token>".',
  ),
  malformed: defineMessage<{ details: string }>(
    'gateway.malformed',
    'The request is malformed. {details}',
  ),
  tooLarge: defineMessage<{ limit: number }>(
    'gateway.too-large',
    'A request may be {limit, number} bytes at most.',
  ),
  noRoute: defineMessage<{ route: string }>('gateway.no-route', 'There is no route {route}.'),
  noFile: defineMessage('gateway.no-file', 'No picture or sound has this URL now.'),
  foreignOrigin: defineMessage(
    'gateway.foreign-origin',
    'That origin is not listed in server.allowedOrigins.',
  ),
  wrongOwnerCode: defineMessage(
    'gateway.wrong-owner-code',
    'That owner link is wrong, or has been used.',
  ),
  needsAccount: defineMessage(
    'gateway.needs-account',
    'Only a player who is logged in can do that.',
  ),
  needsKey: defineMessage(
    'gateway.needs-key',
    'Only an API key can name a character with the Applejack-Character header.',
  ),
  replaced: defineMessage('gateway.replaced', 'You have connected from somewhere else.'),
  loggedOut: defineMessage('gateway.logged-out', 'You have logged out.'),
  tooManyConnections: defineMessage(
    'gateway.too-many-connections',
    'There are too many connections. Try again shortly.',
  ),
  unknownCursor: defineMessage(
    'gateway.unknown-cursor',
    'The server does not know that cursor. Start again without one, and send your joins, watches and unanswered commands.',
  ),
  notJoined: defineMessage('gateway.not-joined', 'That player has not joined.'),
  positionRefused: defineMessage(
    'gateway.position-refused',
    'The character cannot be there, and stays where it was.',
  ),
  engineFull: defineMessage<{ limit: number }>(
    'gateway.engine-full',
    'An engine may have {limit, number} players at most.',
  ),
  tooManyWatches: defineMessage<{ limit: number }>(
    'gateway.too-many-watches',
    'A socket may watch {limit} views at most.',
  ),
};
