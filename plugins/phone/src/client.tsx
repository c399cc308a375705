import { Frame, defineClient, fileUrl, t, usePage, useView } from '@applejack/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chat } from './client/chat.tsx';
import { Chats, Contacts } from './client/lists.tsx';
import { PHONE_WINDOW, PhoneView } from './contract.ts';
import * as Say from './messages.ts';

const TABS = [
  { icon: 'messages.svg', label: Say.Messages(), List: Chats },
  { icon: 'contacts.svg', label: Say.Contacts(), List: Contacts },
] as const;

function PhoneWindow(): JSX.Element {
  const given = usePage().opened?.input?.characterId;
  const [otherId, setOtherId] = useState(typeof given === 'string' ? given : undefined);
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  const home = useView(PhoneView);

  return (
    <Frame title={t(Say.Title())} size="narrow">
      <div class="phone" style={{ backgroundImage: `url(${fileUrl('wallpaper.svg')})` }}>
        {home && otherId !== undefined && (
          <Chat key={otherId} home={home} to={otherId} onBack={() => setOtherId(undefined)} />
        )}
        {home && otherId === undefined && (
          <>
            <h3>{t(tab.label)}</h3>
            <tab.List home={home} onOpen={setOtherId} />
            <nav>
              {TABS.map((each) => (
                <button key={each.icon} aria-pressed={each === tab} onClick={() => setTab(each)}>
                  <img src={fileUrl(each.icon)} alt="" />
                  {t(each.label)}
                </button>
              ))}
            </nav>
          </>
        )}
      </div>
    </Frame>
  );
}

export default defineClient({ windows: { [PHONE_WINDOW]: PhoneWindow } });
