import { PanelView } from '@applejack/core';
import type { JSX } from 'preact';
import { Form, type Filled } from '../../kit/form.tsx';
import { LanguagePicker } from '../../kit/language-picker.tsx';
import { t } from '../../kit/language.ts';
import { useSession } from '../../kit/session.ts';
import { isMuted, setMuted } from '../../kit/sound.ts';
import { Blocks } from '../../kit/blocks/blocks.tsx';
import { PanelArea } from '../../kit/panel-area.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay } from '../../kit/play.ts';
import { Frame } from '../../kit/frame.tsx';
import { GameLinks } from './game-links.tsx';

/** The panel of that name, beside what only a browser has: the login, the language and the keys. */
export function OptionsWindow(): JSX.Element {
  const { attempt, client, show } = useSession();
  const { features } = usePlay();
  const keys = [
    ...features.flatMap((feature) => Object.entries(feature.keys ?? {})),
    ['Tab, ← →', t('Move within a window')],
    ['Esc', t('Close')],
  ];

  async function changePassword({ text }: Filled): Promise<void> {
    await client.changePassword({ password: text('password'), newPassword: text('newPassword') });
    show(t('Your password is changed.'), 'success');
  }

  return (
    <Frame title={t('Options')} size="wide">
      <div class="columns">
        <div class="stack">
          <Watch view={PanelView} input={{ name: 'characters.current' }}>
            {({ blocks }) => <Blocks blocks={blocks} />}
          </Watch>
          <PanelArea area="options" class="stack" />
          <h3 class="keys">{t('Keys')}</h3>
          <dl class="facts keys">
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
          <GameLinks />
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
