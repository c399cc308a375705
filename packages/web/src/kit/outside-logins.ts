import { z } from 'zod';
import { locale } from './language.ts';
import { beginOutsideLogin } from './links.ts';

const Button = z.object({ label: z.string(), url: z.string() });
const Provider = Button.extend({
  name: z.string(),
  method: z.literal('POST').optional(),
  link: Button.optional(),
});
/** An outside login that a plugin offers. */
export type Provider = z.output<typeof Provider>;

const Offered = z.object({ value: z.object({ providers: z.array(Provider) }) });
const Started = z.union([
  z.object({ url: z.url({ protocol: /^https?$/ }) }),
  z.object({ message: z.string() }),
]);

/** The outside logins that the town has. */
export async function loginProviders(): Promise<Provider[]> {
  const url = new URL('api/login-providers', location.href);
  const response = await fetch(url, { headers: { 'accept-language': locale } });
  return Offered.parse(await response.json()).value.providers;
}

/** Posts to a provider's route, and goes where it answers. Rejects with its refusal. */
export async function leaveFor(
  url: string,
  { invitation, token }: { readonly invitation?: string; readonly token?: string },
): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'accept-language': locale,
      'content-type': 'application/json',
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ invitation }),
  });
  const answer = Started.parse(await response.json());
  if ('message' in answer) throw new Error(answer.message);
  beginOutsideLogin();
  location.assign(answer.url);
}
