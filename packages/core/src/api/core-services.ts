import { Assets } from './assets.ts';
import { Commands } from './commands.ts';
import { Content } from './content.ts';
import { EventBus } from './events.ts';
import { History } from './history.ts';
import { Log } from './log.ts';
import { Messages } from './messages.ts';
import { Notices } from './notices.ts';
import { Hud } from './panels.ts';
import { Permissions } from './permissions.ts';
import { Queries } from './queries.ts';
import { Random } from './random.ts';
import { Registries } from './registries.ts';
import { Routes } from './routes.ts';
import { Store } from './tables.ts';
import { Clock } from './time.ts';
import { Views } from './views.ts';

/** Core's services under their usual names: `services.resolve({ ...CoreServices, economy: Economy })`. */
export const CoreServices = {
  assets: Assets,
  clock: Clock,
  commands: Commands,
  content: Content,
  events: EventBus,
  history: History,
  hud: Hud,
  log: Log,
  messages: Messages,
  notices: Notices,
  permissions: Permissions,
  queries: Queries,
  random: Random,
  registries: Registries,
  routes: Routes,
  store: Store,
  views: Views,
};
