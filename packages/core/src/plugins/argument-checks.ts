import { z } from 'zod';
import { Sound, Toast } from '../api/notices.ts';
import { Area, Display, Size } from '../api/panels.ts';
import type { ServiceToken } from '../api/services.ts';
import type { Scope } from '../runtime/scope.ts';
import { isMethod, methodsOf } from '../runtime/services/slot.ts';
import { compiled } from '../values/compiled.ts';
import { describeIssues } from '../values/conform.ts';
import { JsonObject, isRecord } from '../values/json.ts';
import { isText } from '../values/phrases.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import { withoutTypos } from '../values/without-typos.ts';

const expecting = (what: string, test: (value: unknown) => boolean): z.ZodType =>
  z.custom(test, `expected ${what}`);

const Name = z.string();
const Callback = expecting('a function', isMethod);
const Schema = expecting(
  'a zod schema, such as z.object({ … })',
  (value) => isRecord(value) && 'safeParse' in value,
);
const Words = expecting('a string or a phrase. Call a message to get one', isText);
const from = (maker: string, ...keys: string[]): z.ZodType =>
  expecting(
    `what ${maker} returns`,
    (value) => isRecord(value) && ['name', ...keys].every((key) => value[key] !== undefined),
  );

const event = from('defineEvent or defineCancellableEvent', 'schema', 'isCancellable');
const kind = from('defineContentKind', 'schema');
const panel = from('definePanel');
const timer = from('defineTimer', 'payload');
const permission = from('definePermission', 'roles');
const actor = expecting(
  "an actor, such as a handler's",
  (value) => isRecord(value) && 'kind' in value,
);
const to = z.union(
  [
    z.literal('everyone'),
    z.object({ characterId: Name }),
    z.object({ characterIds: z.union([z.array(Name), z.set(Name)]) }),
    z.object({ accountId: Name }),
  ],
  "expected { characterId }, { characterIds }, { accountId } or 'everyone'",
);
const restricted = {
  name: Name,
  permission: permission.optional(),
  actor: z.enum(['character', 'any']),
};
const request = { ...restricted, description: Name.optional(), input: Schema, output: Schema };

/** By service and method, the arguments in order. */
const ARGUMENTS: Readonly<Record<string, Record<string, Record<string, z.ZodType>>>> = {
  Assets: { url: { name: Name, ownerId: Name.optional() } },
  Clock: {
    after: { delayMs: z.number(), run: Callback },
    every: { intervalMs: z.number(), run: Callback },
    handle: { timer, handler: Callback },
    schedule: {
      timer,
      deadline: withoutTypos({
        key: Name.optional(),
        afterMs: z.number(),
        payload: z.unknown().optional(),
      }),
    },
    cancel: { timer, key: Name },
    dueAt: { timer, key: Name },
  },
  Commands: {
    handle: {
      command: withoutTypos({
        ...request,
        alias: Name.regex(/^[^\s/]\S*$/, 'expected one word, without the slash').optional(),
        tolerates: z
          .union([z.array(Name), z.literal('all')], "expected a list of conditions, or 'all'")
          .optional(),
      }),
      handler: z.union(
        [
          Callback,
          z.object({ prepare: Callback, decide: Callback }),
          z.object({ forward: Callback }),
        ],
        'expected a function, { prepare, decide } or { forward }',
      ),
    },
  },
  Content: {
    provide: { kind },
    open: { kind },
    add: { kind, entries: expecting('entries by id', isRecord) },
  },
  EventBus: {
    subscribe: {
      event,
      handler: Callback,
      options: z
        .strictObject({
          delivery: z.enum(['atomic', 'durable']).optional(),
          onError: z.literal('cancel').optional(),
        })
        .optional(),
    },
    unsubscribe: { event, handler: Callback },
    publish: { event },
    propose: {
      event: expecting(
        'what defineCancellableEvent returns',
        (value) => isRecord(value) && value.isCancellable === true,
      ),
    },
  },
  History: { open: { history: from('defineHistory') } },
  Hud: {
    register: {
      panel: withoutTypos({
        ...restricted,
        title: Words,
        display: Display,
        area: Area.optional(),
        order: z.number().optional(),
        size: Size.optional(),
        input: Schema.optional(),
      }),
      draw: Callback,
    },
    addTool: {
      panel,
      tool: withoutTypos({
        icon: Name,
        key: z
          .string()
          .regex(/^(?![WASDET])[A-Z]$/, 'expected a capital letter other than W, A, S, D, E or T')
          .optional(),
        order: z.number().optional(),
        count: Callback.optional(),
      }),
    },
    addHistory: { panel, read: Callback },
    open: { to, panel, input: JsonObject.optional() },
  },
  Messages: {
    format: { text: Words, locale: Name.optional() },
    declare: { list: Callback },
    setCurrency: { format: Words, decimals: z.int() },
  },
  Notices: {
    send: { to, notice: from('defineNotice', 'schema') },
    toast: { to, text: Words, tone: Toast.schema.shape.tone.optional() },
    sound: { to, name: Name, volume: Sound.schema.shape.volume.optional() },
  },
  Permissions: {
    has: { actor, permission },
    require: { actor, permission },
    declare: { permission },
  },
  Queries: { handle: { query: withoutTypos(request), handler: Callback } },
  Registries: { open: { registry: from('defineRegistry') } },
  Routes: {
    handle: {
      method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
      path: Name,
      handler: Callback,
    },
  },
  Store: {
    open: {
      table: withoutTypos({
        name: Name,
        row: Schema,
        indexes: z
          .record(
            Name,
            z.union(
              [Callback, z.object({ key: Callback })],
              'expected a function of the row, or { key, unique }',
            ),
          )
          .optional(),
        migrations: z.array(Callback).optional(),
      }),
    },
    transact: { reason: Name, change: Callback },
    afterCommit: { effect: Callback },
  },
  Views: {
    provide: { view: withoutTypos(request), select: Callback },
    memo: { compute: Callback },
    follow: { read: Callback, react: Callback },
  },
};

/** A plugin's types are stripped and not checked, so its calls to core's services are checked as it makes them. */
export function withArgumentChecks<T extends object>(
  scope: Scope,
  { name }: ServiceToken<T>,
  service: T,
): T {
  const methods = scope.isPlugin && ARGUMENTS[name];
  if (!methods) return service;
  const checked = methodsOf(name, service, (key, method) => {
    const expected = Object.entries(methods[key] ?? {});
    return (...given): unknown => {
      for (const [index, [argument, schema]] of expected.entries()) {
        const { error } = compiled(schema).safeParse(given[index]);
        if (!error) continue;
        throw new TypeError(
          `${scope.id} called ${name}.${key} with a bad "${argument}": ${describeIssues(error)}`,
        );
      }
      return method(...given);
    };
  });
  return uncheckedCast(checked);
}
