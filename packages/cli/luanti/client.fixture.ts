import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { eventually, scratchFolder } from '../test/town.fixture.ts';
import { readFormspec } from './formspec.fixture.ts';

const [WIDTH, HEIGHT, PIXELS_A_UNIT] = [800, 600, 53];

/**
 * The first lines keep it from asking any other host for anything. The last keeps the player facing
 * north, also when the pointer moves a frame before its window shows.
 */
const SETTINGS = `bind_address = 127.0.0.1
ipv6_server = false
enable_ipv6 = false
server_announce = false
serverlist_url =
contentdb_url =
update_information_url =
update_last_checked = disabled
enable_remote_media_server = false
screen_w = ${WIDTH}
screen_h = ${HEIGHT}
fps_max = 10
fps_max_unfocused = 10
viewing_range = 24
enable_sound = false
enable_shaders = false
enable_clouds = false
language = en
mouse_sensitivity = 0.001
`;

function findClient() {
  const found = [...process.env.PATH.split(delimiter), '/usr/games']
    .flatMap((folder) => [join(folder, 'luanti'), join(folder, 'minetest')])
    .find((path) => existsSync(path));
  if (!found) throw new Error("Luanti's client is not installed. See .ci/run for what is needed.");
  return found;
}

function started(command, parameters, options) {
  const child = spawn(command, parameters, options);
  const exited = once(child, 'exit');
  const end = async (signal) => {
    child.kill(signal);
    await exited;
  };
  return { child, end };
}

async function openScreen(folder) {
  const screen = ['-screen', '0', `${WIDTH}x${HEIGHT}x24`, '-dpi', '96', '-fbdir', folder];
  const { child, end } = started('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => end('SIGTERM'));
  const [number] = await once(child.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** A function of x and y that gives the colour there, from Xvfb's file in the XWD format. */
function screenshot(folder) {
  const image = readFileSync(join(folder, 'Xvfb_screen0'));
  const start = image.readUInt32BE(0) + image.readUInt32BE(76) * 12;
  return (x, y) => {
    const pixel = image.readUInt32LE(start + y * image.readUInt32BE(48) + x * 4);
    return `#${(pixel & 0xffffff).toString(16).padStart(6, '0')}`;
  };
}

/** A real client, on a screen of its own. It is played by keys and clicks, and watched through the mod `observer`. */
export async function joinByLuanti(server, name) {
  const home = scratchFolder();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: await openScreen(home) };
  const xdotool = async (...parameters) =>
    (await promisify(execFile)('xdotool', parameters.map(String), { env })).stdout;
  writeFileSync(join(home, 'client.conf'), SETTINGS);
  const address = ['--address', '127.0.0.1', '--port', String(server.luantiPort)];
  const { end } = started(
    findClient(),
    ['--config', join(home, 'client.conf'), '--go', ...address, '--name', name, '--password', name],
    { env: { ...env, LIBGL_ALWAYS_SOFTWARE: '1', LP_NUM_THREADS: '1' }, stdio: 'ignore' },
  );
  onTestFinished(() => end('SIGKILL'));

  const seen = () =>
    JSON.parse(readFileSync(join(server.world, 'observed.json'), 'utf8')).players[name];
  const form = () => readFormspec(seen().formspec);
  await eventually(() => expect(seen().x).toBeDefined());
  const [window] = (await xdotool('search', '--name', 'Minetest|Luanti')).split('\n');
  await xdotool('windowfocus', '--sync', window);

  /** Where a button is, once the screen shows every button of the window that was last sent. */
  function find(label) {
    const { width, height, buttons } = form();
    const pixelsOf = (button, down) => [
      Math.round(WIDTH / 2 + (button.x + button.width / 2 - width / 2) * PIXELS_A_UNIT),
      Math.round(HEIGHT / 2 + (button.y + down - height / 2) * PIXELS_A_UNIT),
    ];
    const colourAt = screenshot(home);
    for (const button of buttons.filter(({ y }) => y < height - 1.5))
      expect(colourAt(...pixelsOf(button, 0.06)), button.label).toBe(button.colour);
    const button = buttons.find((each) => each.label.match(label));
    expect(button, `${label} among ${buttons.map((each) => each.label)}`).toBeDefined();
    return { name: button.name, at: pixelsOf(button, button.height / 2) };
  }

  /** A window that is drawn again in the middle of a click loses it, so a player clicks until it has an effect. */
  async function untilItTakes(act, check) {
    for (let tries = 1; ; tries++) {
      await act();
      try {
        return await vi.waitFor(check, { timeout: 6_000, interval: 25 });
      } catch (error) {
        if (tries === 5) throw error;
      }
    }
  }
  const click = (button) => xdotool('mousedown', button, 'sleep', 0.25, 'mouseup', button);

  async function press(label) {
    let pressed, before;
    await untilItTakes(
      async () => {
        await xdotool('mousemove', 2, 2);
        const button = await eventually(() => find(label));
        [pressed, before] = [button.name, seen().presses?.[button.name] ?? 0];
        await xdotool('mousemove', ...button.at, 'sleep', 0.15);
        await click(1);
      },
      () => expect(seen().presses?.[pressed]).toBeGreaterThan(before),
    );
  }

  async function hold(keys, check) {
    await untilItTakes(
      () => xdotool('keyup', ...keys, 'keydown', ...keys),
      () => expect(seen().keys).not.toBe(0),
    );
    await eventually(() => check(seen()));
    await xdotool('keyup', ...keys);
    await eventually(() => expect(seen()).toMatchObject({ keys: 0, speed: 0 }));
  }

  return {
    seen,
    form,
    press,
    hold,
    untilItTakes,
    click,
    key: (key) => xdotool('keydown', key, 'sleep', 0.25, 'keyup', key),
    quit: () => end('SIGKILL'),
    /** Clicks in the town, with the left button, 1, or the right, 3, which opens a window. */
    open: (button) =>
      untilItTakes(
        () => click(button),
        () => expect(seen().formspec).toBeDefined(),
      ),
    /** Types into the field that has the cursor, and presses Enter. */
    async enter(text) {
      await xdotool('mousemove', 2, 2);
      await eventually(() => {
        expect(form().fields).not.toEqual([]);
        find(/./);
      });
      await xdotool('type', text);
      await xdotool('key', 'Return');
    },
    /** Walks along x or y, while facing north, until it stands between two values. */
    async walkTo(axis, least, most) {
      const [back, on] = axis === 'x' ? ['a', 'd'] : ['w', 's'];
      for (let at = seen()[axis]; at < least || at > most; at = seen()[axis]) {
        if (at < least) await hold([on], (now) => expect(now[axis]).toBeGreaterThan(least));
        else await hold([back], (now) => expect(now[axis]).toBeLessThan(most));
      }
    },
  };
}
