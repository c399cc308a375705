import { Credentials, LoginProviders, Logins } from '@applejack/accounts';
import { Messages, Refusal, Registries } from '@applejack/core';
import { parseInput } from '@applejack/core/host';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { bearerToken, preferredLocale } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { answer } from './answers.ts';

export const OwnerCode = z.object({ code: z.string() });

/** Looser than `Credentials`, so that a wrong password is wrong however short it is. */
const Attempt = z.object({ name: z.string(), password: z.string() });

export function addLoginRoutes(app: FastifyInstance, parts: GatewayParts): void {
  const { attendance, callers, kernel, ownerClaim } = parts;
  const logins = kernel.services.getRequiredService(Logins);

  const messages = kernel.services.getRequiredService(Messages);
  const providers = kernel.services.getRequiredService(Registries).open(LoginProviders);

  const playerOf = async ({
    headers,
  }: FastifyRequest): Promise<{ accountId: string; token: string }> => {
    const token = bearerToken(headers);
    const { accountId } = await callers.identify(token, preferredLocale(headers));
    if (accountId === undefined || token === undefined)
      throw new Refusal(GatewayMessages.needsAccount());
    return { accountId, token };
  };

  app.post('/api/accounts', async ({ body }, reply) =>
    answer(reply, await callers.durably(() => logins.signUp(parseInput(Credentials, body)))),
  );
  app.post('/api/sessions', async ({ body }, reply) =>
    answer(reply, await callers.durably(() => logins.logIn(parseInput(Attempt, body)))),
  );
  app.delete('/api/sessions', async (request, reply) => {
    const { accountId, token } = await playerOf(request);
    const logOut = async (): Promise<null> => {
      await logins.logOut(token);
      attendance.logOut(accountId, token);
      return null;
    };
    return answer(reply, await callers.durably(logOut));
  });
  app.get('/api/login-providers', ({ headers }, reply) => {
    const value = providers
      .all()
      .map(({ name, label, url }) => ({
        name,
        url,
        label: messages.format(label, preferredLocale(headers)),
      }));
    return answer(reply, { ok: true, value: { providers: value } });
  });
  app.post('/api/owner', async (request, reply) => {
    const { accountId } = await playerOf(request);
    const redeem = (): null => {
      ownerClaim.redeem(accountId, parseInput(OwnerCode, request.body).code);
      return null;
    };
    return answer(reply, await callers.durably(redeem));
  });
}
