import { expect, test } from 'vitest';
import { newTown, serve } from './town.fixture.ts';

/** These need a permission that every player starts with. */
const GRANTED = ['/api/commands/campaigns.open'];

/** A value that a JSON Schema accepts. */
function sample(schema, document) {
  if (schema.$ref)
    return sample(
      schema.$ref
        .split('/')
        .slice(1)
        .reduce((part, key) => part[key], document),
      document,
    );
  const [branch] = schema.anyOf ?? schema.oneOf ?? [];
  if (branch) return sample(branch, document);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  const values = {
    object: () =>
      Object.fromEntries(
        (schema.required ?? []).map((key) => [key, sample(schema.properties[key], document)]),
      ),
    array: () => Array.from({ length: schema.minItems ?? 0 }, () => sample(schema.items, document)),
    string: () => 'ab'.slice(0, schema.maxLength),
    integer: () => Math.max(schema.minimum ?? 1, 1),
    number: () => Math.max(schema.minimum ?? 1, 1),
    boolean: () => true,
  };
  return values[schema.type]?.() ?? null;
}

test(
  'every command, view and query refuses strangers and the banned, and gives players only what is theirs',
  { timeout: 180_000 },
  async () => {
    const server = await serve(
      await newTown({ 'applejack.yaml': 'core:\n  commandBurst: 10000\n' }),
    );
    const [ann, bob] = await Promise.all([server.join('Ann'), server.join('Bob')]);
    await server.admin.run('accounts.ban', {
      account: (await bob.client.read('accounts.me')).accountId,
      reason: 'Testing',
    });
    const document = await (await fetch(`${server.url}/api/openapi.json`)).json();
    const routes = Object.entries(document.paths).filter(([path]) =>
      /^\/api\/(commands|views|queries)\//.test(path),
    );
    expect(routes.length).toBeGreaterThan(150);

    const guarded = [];
    for (const [path, { get, post }] of routes) {
      const fields = get?.parameters
        .filter(({ required }) => required)
        .map(({ name, schema }) => [name, sample(schema, document)]);
      const input = fields
        ? Object.fromEntries(fields)
        : sample(post.requestBody.content['application/json'].schema, document);
      const codeFor = async (token) => {
        const response = await fetch(server.url + path, {
          method: 'POST',
          body: JSON.stringify(input),
          headers: token ? { authorization: `Bearer ${token}` } : {},
        });
        return (await response.json()).code;
      };
      await ann.client.run('characters.select', { characterId: ann.characterId });
      const [stranger, banned, player] = await Promise.all(
        [undefined, bob.client.token, ann.client.token].map(codeFor),
      );
      expect.soft([stranger, banned], path).toEqual(['gateway.unauthenticated', 'accounts.banned']);

      const isGuarded =
        /Needs the permission/.test((get ?? post).description ?? '') && !GRANTED.includes(path);
      if (isGuarded) guarded.push(path);
      if (isGuarded) expect.soft(player, path).toBe('core.forbidden');
      else expect.soft(player, path).not.toBe('core.internal');
    }
    expect(guarded).toEqual(
      expect.arrayContaining([
        '/api/commands/economy.grant',
        '/api/views/core.plugins',
        '/api/queries/core.journal',
      ]),
    );
    expect(server.output()).not.toContain('ERROR');
  },
);
