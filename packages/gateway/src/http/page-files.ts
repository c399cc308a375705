import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Look } from '../look/look.ts';
import { LOOK_MARK, withLook } from '../look/page-head.ts';

/** The build puts a hash of each such file's content in its name. */
const HASHED_ASSET = /-[\w-]{8}\.\w+(\.br|\.gz)?$/;

const PAGES = {
  '/': 'index.html',
  '/index.html': 'index.html',
  '/admin': 'admin.html',
  '/admin.html': 'admin.html',
};

/** Serves the page. A file's `.br` or `.gz` twin is sent if it has one, so nothing is compressed here. */
export async function addPageFiles(
  app: FastifyInstance,
  root: URL | string,
  look: () => Look,
): Promise<void> {
  const folder = root instanceof URL ? fileURLToPath(root) : root;
  await app.register(async (page) => {
    page.addHook('onRequest', (_request, reply, done) => {
      reply.header('vary', 'Origin, Accept-Encoding');
      done();
    });
    await page.register(staticFiles, {
      root: folder,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const isHashed = basename(dirname(path)) === 'assets' && HASHED_ASSET.test(path);
        response.setHeader('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
    for (const [path, file] of Object.entries(PAGES)) {
      page.get(path, async (_request, reply) => {
        const html = await readFile(join(folder, file), 'utf8').catch(() => '');
        if (!html.includes(LOOK_MARK)) return reply.sendFile(file);
        return reply
          .header('cache-control', 'no-cache')
          .type('text/html; charset=utf-8')
          .send(withLook(html, look()));
      });
    }
    // The page's links are relative, so it has to be served from beside its assets.
    page.get('/admin/', (_request, reply) => reply.redirect('../admin'));
  });
}
