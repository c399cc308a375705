import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useQuestion } from '../../kit/question.tsx';
import { useSession } from '../../kit/session.ts';

/** Lets a game engine's login into this account, and shuts such logins out again. */
export function GameLinks(): JSX.Element {
  const { attempt, client, show } = useSession();
  const { ask, dialog } = useQuestion([]);
  const [code, setCode] = useState<string>();

  async function link(): Promise<void> {
    setCode((await client.createLinkCode()).code);
  }

  async function unlink(): Promise<void> {
    const question = t('Unlink every game and outside login? Only your password will work.');
    if (!(await ask(question, t('Unlink')))) return;
    await client.unlinkIdentities();
    setCode(undefined);
    show(t('Only your password works now.'), 'success');
  }

  return (
    <>
      <div class="actions">
        <button class="quiet" onClick={() => attempt(link())}>
          {t('Play this account in a 3D game')}
        </button>
        <button class="quiet" onClick={() => attempt(unlink())}>
          {t('Unlink')}
        </button>
      </div>
      {code && (
        <p role="status">
          <kbd>{code}</kbd>{' '}
          {t('Type this link code into the game within 10 minutes. Whoever does can play as you.')}
        </p>
      )}
      {dialog}
    </>
  );
}
