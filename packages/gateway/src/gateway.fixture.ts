import { randomUUID } from 'node:crypto';
import { CredentialStore, Secrets, memoryCredentials } from '@applejack/accounts';
import { Client } from '@applejack/client';
import {
  Commands,
  GameModule,
  Notices,
  Refusal,
  Store,
  Views,
  defineCommand,
  defineTable,
  defineView,
  type ServiceResolver,
} from '@applejack/core';
import { supplyPort } from '@applejack/core/host';
import { bootGame, type GameOptions } from '@applejack/testing';
import { WorldModule } from '@applejack/world';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { startGateway } from './index.ts';

const Notes = defineTable({
  name: 'board.notes',
  row: z.object({ id: z.string(), text: z.string() }),
});

export const Pin = defineCommand({
  name: 'board.pin',
  description: 'Pin a note',
  input: z.object({ text: z.string() }),
  output: z.object({ count: z.int() }),
});

export const Board = defineView({
  name: 'board.notes',
  input: z.object({ limit: z.int().default(100), containing: z.string().default('') }),
  // The recursive schema gives the OpenAPI document references to resolve.
  output: z.object({ notes: z.array(z.string()), extra: z.json().optional() }),
});

class BoardModule extends GameModule {
  static readonly id = 'board';
  readonly name = 'Board';

  override initialize(services: ServiceResolver) {
    const notes = services.getRequiredService(Store).open(Notes);
    services
      .getRequiredService(Commands)
      .handle(Pin, ({ actor: { characterId }, input: { text } }) => {
        if (text === 'rude') throw new Refusal('board.rude', 'Be kind.');
        if (text === 'bug') throw new Error('a secret detail');
        notes.put({ id: String(notes.size()).padStart(4, '0'), text });
        services.getRequiredService(Notices).toast({ characterId }, `Pinned ${text}`);
        return { count: notes.size() };
      });
    services.getRequiredService(Views).provide(Board, ({ input: { limit, containing } }) => ({
      notes: notes
        .all()
        .map(({ text }) => text)
        .filter((text) => text.includes(containing))
        .slice(0, limit),
    }));
  }
}

function loginPorts() {
  return [
    supplyPort(CredentialStore, memoryCredentials()),
    supplyPort(Secrets, {
      hashPassword: async (password) => `#${password}`,
      verifyPassword: async (password, hash) => hash === `#${password}`,
      makeToken: randomUUID,
      hashToken: (token) => `#${token}`,
    }),
  ];
}

export const ADMIN_TOKEN = 'the-admin-token';

/** A gateway on a real loopback socket, in front of the real kernel with a fake clock. */
export async function serve(options: Partial<GameOptions> = {}, limits = {}) {
  const game = await bootGame({
    modules: [WorldModule, BoardModule],
    ports: loginPorts(),
    ...options,
  });
  const listen = (port: number) =>
    startGateway({
      kernel: game.kernel,
      host: '127.0.0.1',
      port,
      adminToken: ADMIN_TOKEN,
      ...limits,
    });
  let gateway = await listen(0);
  const { url } = gateway;
  onTestFinished(async () => {
    await gateway.close();
    await game.stop();
  });

  return {
    game,
    url,
    ownerLink: () => gateway.ownerLink,
    async restart(whileDown = () => {}) {
      await gateway.close();
      await whileDown();
      await game.restart();
      gateway = await listen(Number(new URL(url).port));
    },
    async join(name: string) {
      const client = new Client({ url });
      await client.signUp({ name, password: 'long enough' });
      const { characterId } = await client.run('characters.create', { name });
      await client.run('characters.select', { characterId });
      const connect = async () => {
        const connection = await client.connect();
        onTestFinished(() => connection.close());
        return connection;
      };
      return { client, characterId, connect, token: client.token };
    },
    async request(method: string, path: string, { token = ADMIN_TOKEN, body, headers = {} } = {}) {
      const response = await fetch(url + path, {
        method,
        body,
        headers: { authorization: `Bearer ${token}`, ...headers },
      });
      return { status: response.status, ...(await response.json()) };
    },
  };
}
