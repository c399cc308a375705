import { definePanel } from '@applejack/core';
import { Announce, Announced } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AnnouncementTitle } from './messages.ts';
import { AnnouncementEnd, Announcements } from './tables.ts';

const CURRENT = 'current';

const Banner = definePanel({ name: 'staff.announcement', title: AnnouncementTitle(), order: 0 });

export function serveAnnouncements({
  clock,
  commands,
  events,
  hud,
  notices,
  settings,
  store,
}: Deps): void {
  const rows = store.open(Announcements);

  commands.handle(Announce, ({ input: { text } }) => {
    rows.put({ id: CURRENT, text });
    clock.schedule(AnnouncementEnd, {
      key: CURRENT,
      afterMs: settings.announcementSeconds * 1000,
      payload: CURRENT,
    });
    events.publish(Announced, { text });
    notices.toast('everyone', text, 'warning');
  });
  clock.handle(AnnouncementEnd, (id) => void rows.delete(id));

  hud.register(Banner, () => {
    const row = rows.get(CURRENT);
    return row ? [{ type: 'text', text: row.text }] : null;
  });
}
