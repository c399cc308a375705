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

export function servePictures(kernel: Kernel): void {
  kernel.services.getRequiredService(Queries).handle(Picture, async ({ input }) => {
    const asset = kernel.asset(input.url);
    if (asset?.kind !== 'picture') return { png: null };
    const data = `data:${asset.mediaType};base64,${Buffer.from(asset.bytes).toString('base64')}`;
    const size = `width="${SIDE}" height="${SIDE}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${data}"/></svg>`;
    return { png: Buffer.from(await toPng(svg)).toString('base64') };
  });
}
