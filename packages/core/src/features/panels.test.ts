import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  PanelHistoryQuery,
  PanelOpened,
  PanelView,
  PanelsView,
  Refusal,
  ToolsView,
  definePanel,
  definePermission,
  phrase,
  textOfBlock,
  type Block,
} from '../index.ts';
import { ada, bo, boom, bootShop } from '../boot/town.fixture.ts';

const title = phrase('shop.title', 'Shop');
const Sign = definePanel({ name: 'shop.sign', title });
const hello: Block[] = [{ type: 'text', text: 'Hello' }];

test("every kind of block is data, in the viewer's language", async () => {
  const blocksWith = <T>(text: T) => [
    { type: 'text' as const, text },
    { type: 'bar' as const, label: text, value: 1, max: 2, drift: { perSecond: -1, atMs: 0 } },
    { type: 'list' as const, items: [text] },
    { type: 'table' as const, columns: [text], rows: [[text]] },
    { type: 'button' as const, label: text, command: 'shop.buy', input: { count: 1 } },
    {
      type: 'form' as const,
      label: text,
      command: 'shop.buy',
      fields: [
        {
          name: 'size',
          label: text,
          kind: 'select' as const,
          options: [{ value: 'big', label: text }],
        },
      ],
    },
  ];
  const { game, hud } = await bootShop(undefined, { locales: { fr: { 'shop.title': 'Magasin' } } });
  hud.register(Sign, () => blocksWith(title));
  for (const [locale, text] of [
    ['fr', 'Magasin'],
    [undefined, 'Shop'],
  ]) {
    expect(await game.as({ ...ada, locale }).view(PanelsView)).toEqual({
      panels: [{ name: 'shop.sign', title: text, display: 'always', blocks: blocksWith(text) }],
    });
  }
});

test('a panel is shown only to those whom it is for', async () => {
  const permission = definePermission({ name: 'shop.manage', description: 'Manage', roles: [] });
  const { game, hud } = await bootShop();
  hud.register(Sign, ({ actor }) => (actor.characterId === 'ada' ? hello : null));
  hud.register(definePanel({ name: 'shop.books', title, actor: 'any', permission }), () => hello);
  const shown = await Promise.all(
    [game.as(ada), game.as(bo), game.admin].map((caller) => caller.view(PanelsView)),
  );
  expect(shown.map(({ panels }) => panels.map(({ name }) => name))).toEqual([
    ['shop.sign'],
    [],
    ['shop.books'],
  ]);
  await expect(game.as(ada).view(PanelView, { name: 'shop.books' })).rejects.toMatchObject({
    code: 'core.unknown-panel',
  });
});

test('an on-demand panel is listed without its blocks, and can be opened for a player', async () => {
  const Menu = definePanel({ name: 'shop.menu', title, display: 'on-demand' });
  const { game, hud } = await bootShop();
  hud.register(Menu, () => hello);
  hud.open({ characterId: 'ada' }, Menu);
  expect(await game.as(ada).view(PanelsView)).toMatchObject({
    panels: [{ display: 'on-demand', blocks: [] }],
  });
  expect(await game.as(ada).view(PanelView, { name: Menu.name })).toMatchObject({ blocks: hello });
  expect([ada, bo].map((actor) => game.as(actor).notices(PanelOpened))).toEqual([
    [{ name: 'shop.menu' }],
    [],
  ]);
});

test('an on-demand panel is not listed for someone for whom it draws null', async () => {
  const Menu = definePanel({ name: 'shop.menu', title, display: 'on-demand' });
  const { game, hud } = await bootShop();
  hud.register(Menu, ({ actor }) => (actor.characterId === 'ada' ? hello : null));
  expect((await game.as(ada).view(PanelsView)).panels).toHaveLength(1);
  expect((await game.as(bo).view(PanelsView)).panels).toEqual([]);
});

test('a watcher sees a panel come, change and go', async () => {
  const { game, add, change, count, hud } = await bootShop();
  const { updates } = await game.as(ada).watch(PanelsView);
  const release = hud.register(Sign, () => [{ type: 'text', text: `${count()}` }]);
  for (const step of [() => undefined, () => change(add), release]) {
    step();
    await game.advance(0);
  }
  const showing = (text: string) => [{ blocks: [{ text }] }];
  expect(updates).toMatchObject(
    [[], showing('0'), showing('1'), []].map((panels) => ({ value: { panels } })),
  );
});

test('a panel that throws, writes or draws nonsense is logged and left out alone', async () => {
  const { game, add, change, count, errors, hud } = await bootShop();
  const draws: (() => Block[])[] = [
    boom,
    () => (change(add), hello),
    () => [{ type: 'bar', label: '', value: 0, max: 0 }],
    () => hello,
  ];
  for (const [index, draw] of draws.entries())
    hud.register(definePanel({ name: `shop.p${index}`, title }), draw);
  expect(await game.as(ada).view(PanelsView)).toMatchObject({ panels: [{ name: 'shop.p3' }] });
  expect(errors()).toEqual(
    [0, 1, 2].map((index) => expect.stringContaining(`The panel shop.p${index} failed in shop`)),
  );
  expect(count()).toBe(0);
});

const Shelf = definePanel({
  name: 'shop.shelf',
  title,
  display: 'window',
  input: z.object({ tab: z.string().default('fruit') }),
});
const pear = {
  file: 'public/pear.svg',
  name: 'pear.svg',
  kind: 'picture',
  mediaType: 'image/svg+xml',
  url: 'files/1.svg',
  bytes: new Uint8Array(),
};

test('a window is drawn only when asked for, with its input, at any depth in the reader’s language', async () => {
  const { game, hud } = await bootShop(undefined, {
    locales: { fr: { 'shop.title': 'Magasin' } },
    assets: [pear],
  });
  const nested = (text, icon) => [
    {
      type: 'columns',
      columns: [
        [
          {
            type: 'section',
            blocks: [
              {
                type: 'rows',
                rows: [{ id: 'a', title: text, icon, blocks: [{ type: 'text', text }] }],
              },
            ],
          },
        ],
      ],
    },
  ];
  const tabs = [];
  hud.register(Shelf, ({ input: { tab } }) => {
    tabs.push(tab);
    if (tab === 'secret') throw new Refusal('shop.staff-only', 'Staff only.');
    return { title: tab, blocks: nested(title, 'pear.svg') };
  });
  const open = (input) =>
    game.as({ ...ada, locale: 'fr' }).view(PanelView, { name: Shelf.name, input });
  expect(await game.as(ada).view(PanelsView)).toEqual({ panels: [] });
  expect(await open(undefined)).toMatchObject({
    title: 'fruit',
    blocks: nested('Magasin', 'files/1.svg'),
  });
  await expect(open({ tab: 'secret' })).rejects.toMatchObject({ code: 'shop.staff-only' });
  await expect(open({ tab: 5 })).rejects.toMatchObject({ code: 'core.invalid-input' });
  expect(tabs).toEqual(['fruit', 'secret']);
});

test('a mistake inside a section is logged with its path', async () => {
  const { game, errors, hud } = await bootShop();
  hud.register(Shelf, () => [{ type: 'section', blocks: [{ type: 'rows', rows: [{ title }] }] }]);
  await expect(game.as(ada).view(PanelView, { name: Shelf.name })).rejects.toMatchObject({
    code: 'core.internal',
  });
  expect(errors()).toEqual([expect.stringContaining('blocks[0].rows[0].id')]);
});

test('tools come in order, the first to ask has a key, and one that fails or hides is left out', async () => {
  const { game, errors, hud } = await bootShop();
  const tools = {
    late: { key: 'K' },
    early: { key: 'K', order: 1, count: () => 3 },
    hidden: { count: () => null },
    broken: { count: boom },
  };
  for (const [name, tool] of Object.entries(tools))
    hud.addTool(definePanel({ name: `shop.${name}`, title }), { icon: 'none.svg', ...tool });
  expect((await game.as(ada).view(ToolsView)).tools).toEqual([
    { panel: 'shop.early', label: 'Shop', key: 'K', order: 1, count: 3 },
    { panel: 'shop.late', label: 'Shop', order: 100, count: 0 },
  ]);
  expect(errors()).toEqual([expect.stringContaining('shop.broken')]);
  expect((await game.admin.view(ToolsView)).tools).toEqual([]);
});

test("a history has its panel's input and permission", async () => {
  const permission = definePermission({ name: 'shop.manage', description: 'Manage', roles: [] });
  const Books = definePanel({ ...Shelf, actor: 'any', permission });
  const { game, hud } = await bootShop();
  hud.addHistory(Books, async ({ input, before }) => ({
    rows: [{ id: `${input.tab} ${before}`, title }],
    next: null,
  }));
  const asked = { name: Books.name, before: '7' };
  expect(await game.admin.query(PanelHistoryQuery, asked)).toEqual({
    rows: [{ id: 'fruit 7', title: 'Shop' }],
    next: null,
  });
  await expect(game.as(ada).query(PanelHistoryQuery, asked)).rejects.toMatchObject({
    code: 'core.unknown-panel',
  });
});

test('the text of an unknown block leaves out its ids and inputs', () => {
  const block = {
    type: 'carousel',
    title: 'Cars',
    slides: [{ id: 'a', label: 'Van', details: ['Red'], input: { text: 'x' } }],
  };
  expect(textOfBlock(block)).toEqual(['Cars', 'Van', 'Red']);
});
