import { afterAll, type TestContext } from 'vitest';
import { hasPostgres, query, startCluster, type Cluster } from './cluster.ts';

export { query, type Cluster } from './cluster.ts';
export { startProxy, type Proxy } from './proxy.ts';

/** Call it at a test file's top level. What it returns gives a test a new database, in a cluster of the file's own. */
export function usePostgres(): (
  context: TestContext,
) => Promise<Cluster & { readonly url: string }> {
  let starting: ReturnType<typeof startCluster> | undefined;
  let count = 0;
  afterAll(async () => {
    (await starting)?.remove();
  });

  return async (context) => {
    if (!context.task.tags?.includes('long'))
      throw new Error("A test that starts PostgreSQL needs { tags: 'long' }.");
    if (!hasPostgres) {
      if (process.env.CI) throw new Error('PostgreSQL is not installed.');
      console.warn(`Skipped, since PostgreSQL is not installed: ${context.task.name}`);
      return context.skip('PostgreSQL is not installed');
    }
    const cluster = await (starting ??= startCluster());
    const [server, name] = [`postgres://owner@127.0.0.1:${cluster.port}`, `town${++count}`];
    await query(`${server}/postgres`, `create database ${name}`);
    return { ...cluster, url: `${server}/${name}` };
  };
}
