import { Text, type ClientCode } from '@applejack/core';
import { defineClient, type DrawThing } from '@applejack/ui';
import type { FunctionComponent } from 'preact';
import { z } from 'zod';
import type { RunningClient } from '../../kit/clients.ts';
import { kitFor } from './kit.tsx';

const callable = <T>(): z.ZodType<T> =>
  z.custom<T>((value) => typeof value === 'function', 'Expected a function');

const Bundle = z.object({ default: callable<(require: (name: string) => object) => unknown>() });

const Exported = z.object({
  default: z.strictObject({
    windows: z.record(z.string(), callable<FunctionComponent>()).optional(),
    things: z.record(z.string(), callable<DrawThing>()).optional(),
    tools: z
      .array(
        z.strictObject({
          window: z.string(),
          label: Text,
          icon: z.string(),
          key: z
            .string()
            .regex(/^(?![WASDET])[A-Z]$/, 'Expected a capital letter, but not W, A, S, D, E or T')
            .optional(),
          order: z.number().optional(),
        }),
      )
      .optional(),
  }),
});

/** Fetches and runs a plugin's script. It rejects if that throws, or exports no `defineClient`. */
export async function loadClient(current: () => ClientCode): Promise<RunningClient> {
  const script = new URL(current().script, location.href).href;
  const importing: Promise<unknown> = import(/* @vite-ignore */ script);
  const [bundle, { SHARED }] = await Promise.all([importing, import('./shared.ts')]);
  const kit = kitFor(current);
  const exported = Bundle.parse(bundle).default((name) => {
    const found = name === '@applejack/ui' ? { ...kit, defineClient } : SHARED.get(name);
    if (!found) throw new Error(`The page has no module "${name}".`);
    return found;
  });
  const { data, error } = Exported.safeParse(exported);
  if (error) throw new Error(z.prettifyError(error));
  for (const { label } of data.default.tools ?? []) kit.t(label);
  return { script, definition: data.default, t: kit.t, fileUrl: kit.fileUrl };
}
