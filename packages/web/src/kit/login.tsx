import type { Client } from '@applejack/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { z } from 'zod';
import { Brand } from './brand.tsx';
import { Form, type Filled } from './form.tsx';
import { LanguagePicker } from './language-picker.tsx';
import { locale, t } from './language.ts';
import { beginOutsideLogin, forgetLink, linkCode, takeReturnedRefusal } from './links.ts';

interface LoginProps {
  readonly client: Client;
  readonly onLoggedIn: () => Promise<void>;
  readonly tagline?: string;
  /** Leaves out sign-up, outside logins and the choice of language. */
  readonly isPlain?: boolean;
}

const Providers = z.array(z.object({ name: z.string(), label: z.string(), url: z.string() }));
const Offered = z.object({ value: z.object({ providers: Providers }) });

async function loginProviders(): Promise<z.output<typeof Providers>> {
  const url = new URL('api/login-providers', location.href);
  const response = await fetch(url, { headers: { 'accept-language': locale } });
  return Offered.parse(await response.json()).value.providers;
}

/** Logs in or signs up, and follows a reset link or an invitation in the address. */
export function Login({ client, onLoggedIn, tagline, isPlain }: LoginProps): JSX.Element {
  const [providers, setProviders] = useState<z.output<typeof Providers>>([]);
  const [mode, setMode] = useState('open');
  const [, setHash] = useState(location.hash);
  const [refusal, setRefusal] = useState(takeReturnedRefusal);
  const reset = linkCode('reset');
  const invitation = linkCode('invitation');
  const canSignUp = !isPlain && (mode === 'open' || (mode !== 'closed' && !!invitation));
  const ownerCode = linkCode('owner');
  const isOwnerLink = ownerCode !== undefined;

  useEffect(() => {
    // If the server cannot be reached, the form says so when it is sent.
    if (!isPlain) loginProviders().then(setProviders, () => undefined);
    if (!isPlain) client.signUpMode().then(setMode, () => undefined);
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, [client]);

  async function submit({ text, button }: Filled): Promise<void> {
    setRefusal(undefined);
    const credentials = { name: text('name'), password: text('password') };
    if (reset !== undefined)
      await client.resetPassword({ code: reset, password: text('password') });
    else if (button === 'sign-up')
      await client.signUp({ ...credentials, invitation: invitation ?? ownerCode });
    else await client.logIn(credentials);
    if (reset !== undefined || invitation !== undefined) forgetLink();
    await onLoggedIn();
  }

  return (
    <Form class="card door" keepsValues onSubmit={submit}>
      <Brand />
      {tagline && <p class="hint">{tagline}</p>}
      {isOwnerLink && (
        <p class="note">{t('Log in or sign up to become the owner of this town.')}</p>
      )}
      {invitation && <p class="note">{t('You are invited. Choose a name and a password.')}</p>}
      {reset === undefined && (
        <label>
          {t('Account name')}
          <input name="name" required autocomplete="username" maxLength={64} autofocus />
        </label>
      )}
      <label>
        {reset === undefined ? t('Password') : t('New password')}
        <input
          name="password"
          type="password"
          required
          autocomplete={reset === undefined ? 'current-password' : 'new-password'}
        />
      </label>
      <div class="actions">
        {!invitation && <button>{reset === undefined ? t('Log in') : t('Set password')}</button>}
        {reset === undefined && (canSignUp || isOwnerLink) && (
          <button value="sign-up" class={invitation ? '' : 'quiet'}>
            {t('Sign up')}
          </button>
        )}
      </div>
      {mode === 'invitation' && !invitation && !isOwnerLink && (
        <p class="hint">{t('Sign-up is by invitation.')}</p>
      )}
      {mode === 'closed' && !isOwnerLink && <p class="hint">{t('Sign-up is closed.')}</p>}
      {refusal && <p role="alert">{refusal}</p>}
      {providers.map(({ name, label, url }) => (
        <a key={name} class="button quiet" href={url} onClick={beginOutsideLogin}>
          {label}
        </a>
      ))}
      {!isPlain && <LanguagePicker />}
    </Form>
  );
}
