import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkTown } from '@applejack/server';
import { expect, test } from 'vitest';
import { newTown, unbundle, write } from './town.fixture.ts';

test("a broken map is reported, and the references to its places are not, but another file's slip is", async () => {
  const folder = await newTown();
  // While there are plugins, references are judged only once those have booted.
  unbundle(folder);
  const map = JSON.parse(readFileSync(join(folder, 'content', 'map.tmj'), 'utf8'));
  const problems = async (files) => {
    write(folder, files);
    return (await checkTown(folder, { environment: {} })).problems;
  };
  const orientation = expect.stringMatching(/^content\/map.tmj:1: orientation: only orthogonal/);
  expect(
    await problems({ 'content/map.tmj': JSON.stringify({ ...map, orientation: 'isometric' }) }),
  ).toEqual([orientation]);

  const shops = readFileSync(join(folder, 'content', 'shops.yaml'), 'utf8');
  expect(await problems({ 'content/shops.yaml': shops.replace('item: ', 'item: no-') })).toEqual([
    orientation,
    expect.stringMatching(/^content\/shops.yaml.*there is no "no-/),
  ]);

  rmSync(join(folder, 'content', 'map.tmj'));
  expect(
    await problems({
      'content/shops.yaml': shops,
      'content/map.yaml': 'world.maps:\n  town: { walls: 5, spawns: [] }\n',
    }),
  ).toEqual([expect.stringMatching(/^content\/map.yaml:2: .*walls/)]);
});
