import { isRecord } from './json.ts';
import { defineMessage, formatSource, type Phrase, type Text } from './phrases.ts';

const REFUSAL = Symbol.for('applejack.refusal');

const TEMPORARY = new Set([
  'core.busy',
  'core.guard-down',
  'core.guard-failed',
  'core.internal',
  'core.locked',
  'core.reloading',
  'core.unavailable',
]);

/** The expected "no". It rolls the action back, and its message is shown to the player. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly [REFUSAL] = true;
  /** Stable and namespaced, for programs. */
  readonly code: string;
  /** The message before translation. */
  readonly phrase: Phrase;

  /** Takes a phrase from `defineMessage`, whose key is then the code, or a code and a message. */
  constructor(...reason: [phrase: Phrase] | [code: string, message: Text]) {
    const [code, message] = reason.length === 1 ? [reason[0].key, reason[0]] : reason;
    super(formatSource(message));
    this.code = code;
    this.phrase = typeof message === 'string' ? { key: code, source: message } : message;
  }

  /**
   * Whether it is about the server's state and not the game's, as when another plugin threw or is
   * reloading. The same work may succeed later, so work that nobody waits for should be retried.
   */
  get isTemporary(): boolean {
    return TEMPORARY.has(this.phrase.key);
  }

  /** Also recognises a refusal made by a second copy of this package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== Refusal) return Function.prototype[Symbol.hasInstance].call(this, value);
    return isRecord(value) && REFUSAL in value;
  }
}

/** Whether work was refused only because a plugin that can affect it is starting. */
export function isReloading(thrown: unknown): boolean {
  return thrown instanceof Refusal && thrown.code === 'core.reloading';
}

/** How a command or a view ended. */
export type Outcome<T = unknown> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly code: string; readonly message: string };

/** The kernel's own refusals. */
export const CoreMessages = {
  unknownCommand: defineMessage<{ name: string }>(
    'core.unknown-command',
    'There is no command "{name}".',
  ),
  mustRunAlone: defineMessage<{ name: string }>(
    'core.must-run-alone',
    'The command "{name}" cannot run together with others.',
  ),
  unknownView: defineMessage<{ name: string }>('core.unknown-view', 'There is no view "{name}".'),
  unknownQuery: defineMessage<{ name: string }>(
    'core.unknown-query',
    'There is no query "{name}".',
  ),
  unknownPanel: defineMessage<{ name: string }>(
    'core.unknown-panel',
    'There is no panel "{name}".',
  ),
  invalidInput: defineMessage<{ details: Text }>(
    'core.invalid-input',
    'The input is not valid. {details}',
  ),
  forbidden: defineMessage<{ permission: string }>(
    'core.forbidden',
    'You need the permission {permission}.',
  ),
  unknownRoute: defineMessage<{ route: string }>(
    'core.unknown-route',
    'No plugin has the route {route}.',
  ),
  characterChanged: defineMessage(
    'core.character-changed',
    'You changed character before that was done.',
  ),
  timedOut: defineMessage('core.timed-out', 'That took too long, and nothing was changed.'),
  locked: defineMessage<{ plugin: string }>(
    'core.locked',
    'Only staff may play until the plugin {plugin} is running.',
  ),
  noCharacter: defineMessage('core.no-character', 'Select a character first.'),
  rateLimited: defineMessage('core.rate-limited', 'You are acting too fast. Wait a moment.'),
  keyReused: defineMessage(
    'core.key-reused',
    'That idempotency key was used for a different request.',
  ),
  guardFailed: defineMessage(
    'core.guard-failed',
    'That cannot be checked right now, so it is not allowed.',
  ),
  guardDown: defineMessage<{ plugin: string }>(
    'core.guard-down',
    'That is not allowed while the plugin {plugin}, which checks it, is down.',
  ),
  reloading: defineMessage<{ plugin: string }>(
    'core.reloading',
    'The plugin {plugin}, which checks that, is starting. Try again in a moment.',
  ),
  unknownPlugin: defineMessage<{ id: string }>(
    'core.unknown-plugin',
    'No plugin called {id} is installed.',
  ),
  pluginListedOff: defineMessage<{ id: string }>(
    'core.plugin-listed-off',
    'To switch {id} on, take it out of server.disabledPlugins in applejack.yaml.',
  ),
  unknownSubscriber: defineMessage('core.unknown-subscriber', 'No facts wait for that subscriber.'),
  busy: defineMessage('core.busy', 'The server is behind on saving. Try again shortly.'),
  unavailable: defineMessage('core.unavailable', 'The server cannot confirm anything right now.'),
  internal: defineMessage<{ incident: string }>(
    'core.internal',
    'Something went wrong on the server (incident {incident}).',
  ),
};
