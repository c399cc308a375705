import assert from 'node:assert/strict';
import { Context } from 'cordis';
import { task } from './task.js';

const plugins = Array.from({ length: task.size }, (_, index) => {
  const inject = index ? [`service${(index - 1) >> 1}`] : [];
  return {
    name: `module-${index}`,
    inject,
    apply(context) {
      const above = index ? context[inject[0]] : undefined;
      context.set(`service${index}`, { depth: () => (above ? above.depth() + 1 : 0) });
    },
  };
});

const startedMs = performance.now();
const app = new Context();
for (const plugin of plugins) app.plugin(plugin);
await app.start();
const value = performance.now() - startedMs;
for (const index of plugins.keys())
  assert.equal(app.get(`service${index}`).depth(), Math.floor(Math.log2(index + 1)));
process.send({ value });
