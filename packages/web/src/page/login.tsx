import type { Client } from '@applejack/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from './toasts.tsx';

export function Login({
  client,
  onLoggedIn,
}: {
  client: Client;
  onLoggedIn: () => Promise<void>;
}): JSX.Element {
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const isNew = event.submitter?.id === 'sign-up';
    (isNew ? client.signUp({ name, password }) : client.logIn({ name, password }))
      .then(onLoggedIn)
      .catch((error: unknown) => {
        setProblem(messageOf(error));
      });
  }

  return (
    <form class="card door" onSubmit={submit}>
      <h1>Applejack</h1>
      <label>
        Account name
        <input
          required
          autocomplete="username"
          value={name}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
          }}
        />
      </label>
      <label>
        Password
        <input
          required
          type="password"
          autocomplete="current-password"
          value={password}
          onInput={({ currentTarget }) => {
            setPassword(currentTarget.value);
          }}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
      <div class="actions">
        <button>Log in</button>
        <button id="sign-up">Sign up</button>
      </div>
    </form>
  );
}
