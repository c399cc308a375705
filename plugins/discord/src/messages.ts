import { defineMessage, type Text } from '@applejack/core';

export const LogInLabel = defineMessage('discord.log-in', 'Log in with Discord');
export const LinkLabel = defineMessage('discord.link', 'Link Discord to my account');

export const WrongAddress = defineMessage<{ url: string }>(
  'discord.wrong-address',
  'To use Discord, open the town at {url}',
);
export const BadStart = defineMessage('discord.bad-start', 'That is not a valid invitation.');
export const LogInFirst = defineMessage('discord.log-in-first', 'Log in before you link Discord.');
export const Expired = defineMessage(
  'discord.expired',
  'That login has expired, or was started in another browser. Try again.',
);
export const Denied = defineMessage('discord.denied', 'You cancelled the login at Discord.');
export const Unavailable = defineMessage(
  'discord.unavailable',
  'Discord is not answering. Try again in a moment.',
);
export const Misconfigured = defineMessage(
  'discord.misconfigured',
  "Discord did not accept this town's settings. Tell its owner.",
);
export const TooManyTries = defineMessage(
  'discord.too-many-tries',
  'Too many Discord logins have come from your address. Try again in a minute.',
);

type By = Record<'by', Text>;
type Act = By & Record<'name', string>;
type Timed = Act & Record<'minutes', number>;
const TERM = '{minutes, plural, =0 {with no end} one {for # minute} other {for # minutes}}';

export const Kicked = defineMessage<Act>('discord.log.kicked', '{by} kicked {name}.');
export const Banned = defineMessage<Timed>('discord.log.banned', `{by} banned {name} ${TERM}.`);
export const Unbanned = defineMessage<Act>('discord.log.unbanned', '{by} unbanned {name}.');
export const Muted = defineMessage<Timed>('discord.log.muted', `{by} muted {name} ${TERM}.`);
export const Unmuted = defineMessage<Act>('discord.log.unmuted', '{by} unmuted {name}.');
export const WithReason = defineMessage<{ line: Text; reason: string }>(
  'discord.log.with-reason',
  '{line} Reason: {reason}',
);
export const RoleGranted = defineMessage<Act & { role: string }>(
  'discord.log.role-granted',
  '{by} gave {name} the role {role}.',
);
export const RoleRevoked = defineMessage<Act & { role: string }>(
  'discord.log.role-revoked',
  '{by} took the role {role} from {name}.',
);
export const Reported = defineMessage<{ name: string; report: number }>(
  'discord.log.reported',
  '{name} filed report {report}.',
);
export const ReportHandled = defineMessage<By & { step: string; report: number }>(
  'discord.log.report-handled',
  '{by} {step, select, claimed {claimed} replied {answered} other {closed}} report {report}.',
);
export const Announced = defineMessage<By & { text: string }>(
  'discord.log.announced',
  '{by} announced: {text}',
);
export const Jailed = defineMessage<Act & { seconds: number }>(
  'discord.log.jailed',
  '{by} jailed {name} for {seconds, plural, one {# second} other {# seconds}}.',
);
export const TheServer = defineMessage('discord.log.server', 'The server');
export const TheAdminToken = defineMessage('discord.log.admin-token', 'The admin token');
export const TheKey = defineMessage<{ name: string }>('discord.log.key', 'The API key {name}');
export const LeftOut = defineMessage(
  'discord.log.left-out',
  'Too many lines were waiting. The older ones are only in the journal.',
);
