import { RunEngine } from '@applejack/accounts/contract';
import { Queries, defineQuery } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { z } from 'zod';

const Sound = defineQuery({
  name: 'luanti.sound',
  description:
    "One of the town's sounds in base64, if it is an Ogg file, which is all that Luanti plays",
  actor: 'any',
  permission: RunEngine,
  input: z.object({ url: z.string().max(2000) }),
  output: z.object({ ogg: z.string().nullable() }),
});

export function serveSounds(kernel: Kernel): void {
  kernel.services.getRequiredService(Queries).handle(Sound, ({ input }) => {
    const asset = kernel.asset(input.url);
    const ogg =
      asset?.mediaType === 'audio/ogg' ? Buffer.from(asset.bytes).toString('base64') : null;
    return Promise.resolve({ ogg });
  });
}
