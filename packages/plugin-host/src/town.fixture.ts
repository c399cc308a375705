import { AsyncLocalStorage } from 'node:async_hooks';
import * as core from '@applejack/core';
import * as zod from 'zod';
import { folderWith } from './folder.fixture.ts';
import { PluginFolder } from './plugin-folder.ts';

const context = new AsyncLocalStorage();

export const giving = (value, top = '') =>
  `import { Plugin } from '@applejack/core'; ${top}\nexport class Made extends Plugin { static value = ${value}; }`;

export function townWith(files) {
  const { folder, write } = folderWith(files);
  const plugins = new PluginFolder({
    town: folder,
    shared: { '@applejack/core': core, zod },
    context,
  });
  const scan = async () => {
    const { changed, removed } = await plugins.scan(5_000);
    const values = changed.map(({ name, plugins: [Class], failure }) => [
      name.slice('plugins/'.length),
      failure ?? Class.value,
    ]);
    return Object.fromEntries([...values, ...removed.map((name) => [name, 'removed'])]);
  };
  return { folder, write, scan, plugins };
}
