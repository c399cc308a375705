import { isIPv6 } from 'node:net';

type Settings = Readonly<Record<string, string | number | boolean>>;

/** Where the two servers are. */
export interface Addresses {
  readonly townUrl: string;
  readonly host: string;
  readonly port: number;
}

/** The owner may change these. Luanti's own defaults name hosts on the internet. */
const DEFAULTS: Settings = {
  server_announce: false,
  serverlist_url: '',
  contentdb_url: '',
  update_information_url: '',
  update_last_checked: 'disabled',
  enable_remote_media_server: false,
  max_users: 100,
  debug_log_size_max: 10,
  dedicated_server_step: 0.04,
  active_block_mgmt_interval: 0.5,
  max_block_send_distance: 8,
  max_block_generate_distance: 8,
  active_object_send_range_blocks: 4,
  // A name shows through walls, so it is sent no further than the town lets one see.
  player_transfer_distance: 2,
  chat_message_max_size: 1000,
};

/** The game depends on these. */
const FIXED: Settings = {
  name: '',
  default_password: '',
  disallow_empty_password: true,
  default_privs: 'interact, shout',
  'secure.enable_security': true,
  'secure.http_mods': 'applejack',
  mg_name: 'singlenode',
  chunksize: 5,
  mapgen_limit: 31_007,
  creative_mode: false,
  enable_damage: false,
  movement_speed_walk: 4,
  movement_speed_crouch: 4,
  movement_acceleration_default: 5,
  time_speed: 0,
};

/** A line break would start another setting, and three quotes a text of several lines. */
const linesOf = (settings: Settings): string[] =>
  Object.entries(settings).map(
    ([name, value]) => `${name} = ${String(value).replace(/\p{Cc}+|"{3,}/gu, ' ')}`,
  );

/** The text of Luanti's settings file. Of two lines for one setting, Luanti takes the later. */
export function settingsText(
  { townUrl, host, port }: Addresses,
  townName: string | undefined,
  ownersText = '',
): string {
  const addresses = {
    'applejack.url': townUrl,
    bind_address: host,
    port,
    ipv6_server: isIPv6(host),
    enable_ipv6: isIPv6(host) || townUrl.includes('['),
  };
  return [
    "# Each start writes this file again. Put your own settings in luanti.conf, in the town's folder.",
    ...linesOf({ ...DEFAULTS, server_name: townName ?? 'Applejack' }),
    ownersText,
    ...linesOf({ ...FIXED, ...addresses }),
    '',
  ].join('\n');
}

/** The map is built from the town's at each start, so Luanti stores only its players' passwords. */
export const WORLD_SETTINGS: string = [
  ...linesOf({
    gameid: 'applejack',
    backend: 'dummy',
    player_backend: 'dummy',
    auth_backend: 'sqlite3',
    mod_storage_backend: 'sqlite3',
  }),
  '',
].join('\n');
