import { join } from 'node:path';
import { textOfBlock } from '@applejack/core';
import { expect, test } from 'vitest';
import { applejack, editSettings, scratchFolder, write } from '../test/town.fixture.ts';
import { readFormspec } from './formspec.fixture.ts';
import { LISTER, STAGES, gatherPanels, objectsIn } from './panels.fixture.ts';
import { serveWithLuanti } from './server.fixture.ts';

const HOSTILE = `\\]button[0,0;9,9;x;y];,${String.fromCharCode(27)}(c@red)<b>^[invert:r %s \${a}\n\\`;
const toast = { text: HOSTILE, colour: '#ffffff' };
const TEXTS = /^(title|label|text|details|items|caption|empty|unavailable|ask|symbol|colour)$/;

/** Every text and colour in it ends in what would break out of a formspec. */
function poisoned(value, isText = false) {
  if (typeof value === 'string') return isText ? value + HOSTILE : value;
  if (Array.isArray(value)) return value.map((each) => poisoned(each, isText));
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, poisoned(part, TEXTS.test(key))]),
  );
}

const withoutColours = (panel) =>
  JSON.parse(JSON.stringify(panel), (key, value) => (key === 'colour' ? undefined : value));

const letters = (texts) => texts.join('').replace(/\s/g, '');

test.each(['starter', 'hamlet'])(
  '%s: every panel is drawn, and its map is built',
  async (template) => {
    const folder = join(scratchFolder(), 'town');
    await applejack('init', folder, '--template', template);
    write(folder, { 'plugins/lister.ts': LISTER });
    if (template === 'starter')
      editSettings(
        folder,
        /^plugins:$/m,
        '$&\n  officials: { elections: { minPlayedSeconds: 0 } }',
      );
    const server = await serveWithLuanti(folder, 'bench');
    const { names, panels } = await gatherPanels(server, folder, STAGES[template]);
    expect(names.filter((name) => !panels.some((panel) => panel.name === name))).toEqual([]);

    const [plain, colourless, hostile] = [
      await server.bench(...panels.map((panel) => ['open', panel])),
      await server.bench(...panels.map((panel) => ['open', withoutColours(panel)])),
      await server.bench(...panels.map((panel) => ['open', { ...poisoned(panel), toast }])),
    ];
    panels.forEach((panel, index) => {
      const { labels, buttons, tips, width, height } = readFormspec(plain[index].formspecs[0]);
      const shown = letters([...labels, ...buttons.map(({ label }) => label), ...tips]);
      // A field with options shows one of them, and the values of tabs and options are no text.
      const blocks = JSON.parse(JSON.stringify(panel.blocks), (key, value) =>
        key === 'options' ? [] : key === 'tabs' ? value.map(({ label }) => ({ label })) : value,
      );
      const missing = textOfBlock(blocks).filter((text) => !shown.includes(letters([text])));
      expect.soft(missing, panel.name).toEqual([]);
      const actions = objectsIn(panel.blocks).filter(
        (part) => part.label && (part.command ?? part.panel),
      );
      expect.soft(buttons.length, panel.name).toBeGreaterThan(actions.length);
      expect
        .soft(
          buttons.filter((each) => each.x + each.width > width),
          panel.name,
        )
        .toEqual([]);
      expect.soft([width * 53.4 < 800, height * 53.4 < 600], panel.name).toEqual([true, true]);

      const attacked = readFormspec(hostile[index].formspecs[0]);
      const namesOf = (all) => all.map(({ name }) => name.replace(/^([bf])[0-9a-f]{16}$/, '$1'));
      // Options are drawn as swatches only while their colours are colours.
      const { buttons: expected } = readFormspec(colourless[index].formspecs[0]);
      expect.soft(namesOf(attacked.buttons), panel.name).toEqual(namesOf(expected));
      expect.soft(attacked.images.join(), panel.name).not.toContain('invert');
      expect.soft((hostile[index].hud ?? []).join(), panel.name).not.toMatch(/\p{Cc}|^#\w{6}\\/u);
    });

    const map = await server.admin.read('world.map');
    for (const tileSize of [0.25, 1, 1.5, 8]) {
      const scaled = (areas) =>
        areas.map(({ x, y, width, height, ...rest }) => ({
          ...rest,
          ...{
            x: x * tileSize,
            y: y * tileSize,
            width: width * tileSize,
            height: height * tileSize,
          },
        }));
      const areas = { buildings: scaled(map.buildings), doors: scaled(map.doors) };
      const [{ rows }] = await server.bench(['build', { ...map, ...areas, tileSize }]);
      expect(rows, `tiles of ${tileSize} m`).toEqual(map.walls);
    }
    expect(server.complaints()).toEqual([]);
  },
);
