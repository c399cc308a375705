import { expect, test } from 'vitest';
import { smallPng } from './pictures.ts';

const svg = (inner: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">${inner}</svg>`);
const RED_GIF = Buffer.from('R0lGODdhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');
const GREY_WEBP = Buffer.from('UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA', 'base64');

test.each([
  ['image/svg+xml', svg('<rect width="8" height="8"/>')],
  ['image/gif', RED_GIF],
])('a picture of the type %s becomes a PNG', async (type, bytes) => {
  const png = Buffer.from((await smallPng(type, bytes)) ?? '', 'base64');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
});

test.each([
  ['image/webp', GREY_WEBP],
  ['image/svg+xml', svg('<text y="7">A</text>')],
  ['image/png', Buffer.from('not a picture')],
])('a picture of the type %s that would be invisible is not sent', async (type, bytes) => {
  expect(await smallPng(type, bytes)).toBeNull();
});
