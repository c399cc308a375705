import {
  ApiKeys,
  Credentials,
  Invitation,
  Invitations,
  LoginProviders,
  Logins,
  NewApiKey,
  Recovery,
  type Origin,
} from '@applejack/accounts';
import { Messages, Refusal, Registries, type Actor } from '@applejack/core';
import { parseInput } from '@applejack/core/host';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { bearerToken, preferredLocale } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { answer } from './answers.ts';
import { originOf } from '../origin.ts';

const Code = z.string().max(1024);
const Password = Credentials.shape.password;
export const OwnerCode = z.object({ code: z.string() });
export const SignUp = Credentials.extend({ invitation: Code.optional() });
export const PasswordChange = z.object({ password: Password, newPassword: Password });
export const ResetRequest = z.object({ accountId: z.string().min(1).max(100) });
export const Reset = z.object({ code: Code, password: Password });
export const Revocation = ResetRequest.partial();
export const InvitationRequest = Invitation.pick({ note: true }).partial();

/** Looser than `Credentials`, so that a wrong password is wrong however short it is. */
const Attempt = z.object({ name: z.string(), password: z.string() });

function callerOf(request: FastifyRequest): Origin {
  return { ...originOf(request), isAbandoned: () => !request.socket.writable };
}

/** All that takes or gives a secret. None is a command, since a command's answer can be journalled. */
export function addLoginRoutes(app: FastifyInstance, parts: GatewayParts): void {
  const { attendance, callers, kernel, ownerClaim } = parts;
  const invitations = kernel.services.getRequiredService(Invitations);
  const keys = kernel.services.getRequiredService(ApiKeys);
  const logins = kernel.services.getRequiredService(Logins);
  const messages = kernel.services.getRequiredService(Messages);
  const providers = kernel.services.getRequiredService(Registries).open(LoginProviders);
  const recovery = kernel.services.getRequiredService(Recovery);

  function serve(method: string, url: string, work: (request: FastifyRequest) => unknown): void {
    app.route({
      method,
      url,
      handler: async (request, reply) =>
        answer(reply, await callers.durably(async () => (await work(request)) ?? null)),
    });
  }

  const actorOf = ({ headers }: FastifyRequest): Promise<Actor> =>
    callers.identify(bearerToken(headers), preferredLocale(headers));

  /** A key that acts for a character does not thereby hold its account. */
  async function playerOf(request: FastifyRequest): Promise<{ accountId: string; token: string }> {
    const { kind, id } = await actorOf(request);
    const bearer = bearerToken(request.headers);
    if (kind !== 'player' || !bearer) throw new Refusal(GatewayMessages.needsAccount());
    return { accountId: id, token: bearer.token };
  }

  serve('GET', '/api/sign-up', () => ({ mode: invitations.signUpMode() }));
  serve('POST', '/api/accounts', (request) =>
    logins.signUp(parseInput(SignUp, request.body), callerOf(request)),
  );
  serve('POST', '/api/sessions', (request) =>
    logins.logIn(parseInput(Attempt, request.body), callerOf(request)),
  );
  serve('DELETE', '/api/sessions', async (request) => {
    const { accountId, token } = await playerOf(request);
    await logins.logOut(token);
    attendance.logOut(accountId, token);
  });
  serve('POST', '/api/sessions/revoke', async (request) => {
    const actor = await actorOf(request);
    const { accountId } = parseInput(Revocation, request.body);
    await recovery.revokeTokens(actor, accountId ?? (await playerOf(request)).accountId);
  });
  serve('GET', '/api/login-providers', ({ headers }) => ({
    providers: providers.all().map(({ name, label, url }) => ({
      name,
      url,
      label: messages.format(label, preferredLocale(headers)),
    })),
  }));
  serve('POST', '/api/owner', async (request) => {
    const { accountId } = await playerOf(request);
    ownerClaim.redeem(accountId, parseInput(OwnerCode, request.body).code);
  });

  serve('POST', '/api/password', async (request) => {
    const { token } = await playerOf(request);
    await recovery.changePassword(
      token,
      parseInput(PasswordChange, request.body),
      callerOf(request),
    );
  });
  serve('POST', '/api/password/reset', (request) =>
    recovery.resetPassword(parseInput(Reset, request.body), callerOf(request)),
  );
  // A link has its code in the fragment, which browsers send to no server or log.
  serve('POST', '/api/reset-links', async (request) => {
    const actor = await actorOf(request);
    const issued = await recovery.issueReset(
      actor,
      parseInput(ResetRequest, request.body).accountId,
    );
    return { ...issued, link: `/#reset=${issued.code}` };
  });
  serve('POST', '/api/invitations', async (request) => {
    const actor = await actorOf(request);
    const issued = await invitations.issue(actor, parseInput(InvitationRequest, request.body).note);
    return { ...issued, link: `/#invitation=${issued.code}` };
  });
  serve('POST', '/api/keys', async (request) =>
    keys.create(await actorOf(request), parseInput(NewApiKey, request.body)),
  );
}
