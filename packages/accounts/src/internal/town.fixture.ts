import { bootGame } from '@applejack/testing';
import { expect, onTestFinished } from 'vitest';
import { AccountsModule, GrantRole, Logins } from '../index.ts';
import { memoryPorts } from './ports.fixture.ts';

export const password = 'secret horse battery';

export const refused = (call: Promise<unknown>, code: string) =>
  expect(call).rejects.toMatchObject({ code: code.includes('.') ? code : `accounts.${code}` });

/** A town of accounts alone. */
export async function openTown(settings = {}, { ports = memoryPorts(), ...options } = {}) {
  const game = await bootGame({
    modules: [AccountsModule],
    ...options,
    ports: ports.ports,
    settings: { accounts: settings },
  });
  onTestFinished(() => game.stop());
  async function join(name: string, role = 'player') {
    const { accountId, token } = await game.service(Logins).signUp({ name, password });
    await game.admin.run(GrantRole, { accountId, role });
    const caller = game.as({ kind: 'player', id: accountId, accountId });
    return Object.assign(caller, { accountId, token });
  }
  return { ...ports, game, join };
}
