import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** The build puts a hash of each such file's content in its name. */
const HASHED_ASSET = /-[\w-]{8}\.\w+(\.br|\.gz)?$/;

/** Serves the page. A file's `.br` or `.gz` twin is sent if it has one, so nothing is compressed here. */
export async function addPageFiles(app: FastifyInstance, root: URL | string): Promise<void> {
  await app.register(async (page) => {
    page.addHook('onRequest', (_request, reply, done) => {
      reply.header('vary', 'Origin, Accept-Encoding');
      done();
    });
    await page.register(staticFiles, {
      root: root instanceof URL ? fileURLToPath(root) : root,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const isHashed = basename(dirname(path)) === 'assets' && HASHED_ASSET.test(path);
        response.setHeader('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
    page.get('/admin', (_request, reply) => reply.sendFile('admin.html'));
    // The page's links are relative, so it has to be served from beside its assets.
    page.get('/admin/', (_request, reply) => reply.redirect('../admin'));
  });
}
