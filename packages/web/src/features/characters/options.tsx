import {
  DescribeCharacter,
  LeaveWorld,
  MAX_DESCRIPTION_LENGTH,
} from '@applejack/characters/contract';
import type { JSX } from 'preact';
import { Form, type Filled } from '../../kit/form.tsx';
import { LanguagePicker } from '../../kit/language-picker.tsx';
import { t } from '../../kit/language.ts';
import { useSession } from '../../kit/session.ts';
import { isMuted, setMuted } from '../../kit/sound.ts';
import { Do } from '../../kit/do.tsx';
import { usePlay } from '../../kit/play.ts';
import { Frame } from '../../kit/frame.tsx';

/** The character's description, the account, the language and the keys. */
export function OptionsWindow(): JSX.Element {
  const { attempt, client, connection, show } = useSession();
  const { features, me, open, reach } = usePlay();
  const keys = [
    ...features.flatMap((feature) => Object.entries(feature.keys ?? {})),
    ['Tab, ← →', t('Move within a window')],
    ['Esc', t('Close')],
  ];

  async function describe({ text }: Filled): Promise<void> {
    await connection.run(DescribeCharacter, { description: text('description') });
    show(t('Saved.'), 'success');
  }

  async function changePassword({ text }: Filled): Promise<void> {
    await client.changePassword({ password: text('password'), newPassword: text('newPassword') });
    show(t('Your password is changed.'), 'success');
  }

  function showGuide(): void {
    reach('guide-closed', false);
    open(undefined);
  }

  return (
    <Frame title={t('Options')} size="wide">
      <div class="columns">
        <div class="stack">
          <h3>{t('Character')}</h3>
          <Form keepsValues onSubmit={describe}>
            <label>
              {t('What others see when they look at you')}
              <textarea
                name="description"
                rows={3}
                maxLength={MAX_DESCRIPTION_LENGTH}
                defaultValue={me.description}
              />
            </label>
            <div class="actions">
              <button>{t('Save')}</button>
              <Do command={LeaveWorld} input={{}} quiet>
                {t('Switch character')}
              </Do>
              {features.some(({ guideSteps }) => guideSteps) && (
                <button type="button" class="quiet" onClick={showGuide}>
                  {t('Show the guide')}
                </button>
              )}
            </div>
          </Form>
          <h3>{t('Keys')}</h3>
          <dl class="facts">
            {keys.map(([key, meaning]) => (
              <div key={key}>
                <dt>{meaning}</dt>
                <dd>
                  <kbd>{key}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <div class="stack">
          <h3>{t('Language')}</h3>
          <LanguagePicker />
          <label class="row">
            <input
              type="checkbox"
              defaultChecked={isMuted()}
              onChange={({ currentTarget }) => setMuted(currentTarget.checked)}
            />
            {t('Mute sounds')}
          </label>
          <h3>{t('Account')}</h3>
          <Form onSubmit={changePassword}>
            <label>
              {t('Password')}
              <input name="password" type="password" required autocomplete="current-password" />
            </label>
            <label>
              {t('New password')}
              <input name="newPassword" type="password" required autocomplete="new-password" />
            </label>
            <button class="quiet">{t('Change password')}</button>
          </Form>
          <div class="actions">
            <button class="quiet" onClick={() => attempt(client.logOut())}>
              {t('Log out')}
            </button>
            <button class="quiet" onClick={() => attempt(client.logOutEverywhere())}>
              {t('Log out everywhere')}
            </button>
          </div>
        </div>
      </div>
    </Frame>
  );
}
