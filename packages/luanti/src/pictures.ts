import { RunEngine } from '@applejack/accounts/contract';
import { Queries, defineQuery } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { z } from 'zod';
import { toPng } from './art/png.ts';

const SIDE = 32;

const Picture = defineQuery({
  name: 'luanti.picture',
  description: "One of the town's pictures as a small PNG in base64, since Luanti reads no SVG",
  actor: 'any',
  permission: RunEngine,
  input: z.object({ url: z.string().max(2000) }),
  output: z.object({ png: z.string().nullable() }),
});

/** A picture as a small PNG in base64, or null if none of it can be drawn. The game then uses its own. */
export async function smallPng(mediaType: string, bytes: Uint8Array): Promise<string | null> {
  const data = `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`;
  const size = `width="${SIDE}" height="${SIDE}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${data}"/></svg>`;
  const { png, isBlank } = await toPng(svg);
  return isBlank ? null : Buffer.from(png).toString('base64');
}

export function servePictures(kernel: Kernel): void {
  kernel.services.getRequiredService(Queries).handle(Picture, async ({ input }) => {
    const asset = kernel.asset(input.url);
    return { png: asset?.kind === 'picture' ? await smallPng(asset.mediaType, asset.bytes) : null };
  });
}
