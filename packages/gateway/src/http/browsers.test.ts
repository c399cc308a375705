import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../gateway.fixture.ts';

const ALLOWED = 'https://play.example.com';

test('only an allowed origin passes a preflight, and may read answers and refusals', async () => {
  const { url } = await serve({}, { allowedOrigins: [ALLOWED] });
  const corsHeaders = async (path, method, origin) => {
    const { headers } = await fetch(url + path, {
      method,
      headers: {
        origin,
        'access-control-request-method': 'DELETE',
        'access-control-request-headers': 'authorization,idempotency-key',
      },
    });
    expect(headers.get('vary')).toContain('Origin');
    const all = [...headers].filter(([name]) => name.startsWith('access-control-'));
    return Object.fromEntries(all.map(([name, value]) => [name.slice(15), value]));
  };

  for (const path of ['/api/sign-up', '/api/commands/board.pin', '/api/plugins/a/b', '/api/no']) {
    expect(await corsHeaders(path, 'OPTIONS', ALLOWED)).toMatchObject({
      'allow-origin': ALLOWED,
      'allow-methods': expect.stringContaining('DELETE'),
      'allow-headers': 'authorization,idempotency-key',
    });
    expect(await corsHeaders(path, 'GET', ALLOWED)).toEqual({
      'allow-origin': ALLOWED,
      'expose-headers': 'Retry-After, WWW-Authenticate',
    });
    for (const origin of [`${ALLOWED}:8443`, 'http://play.example.com', 'null']) {
      for (const method of ['OPTIONS', 'GET'])
        expect(await corsHeaders(path, method, origin)).toEqual({});
    }
  }
});

test("the page's files come compressed, and only those with a hash are cached for good", async () => {
  const webRoot = mkdtempSync(join(tmpdir(), 'applejack-'));
  onTestFinished(() => rmSync(webRoot, { recursive: true }));
  mkdirSync(join(webRoot, 'assets'));
  for (const name of ['index.html', 'admin.html', 'assets/index-BV3H_A9E.js']) {
    writeFileSync(join(webRoot, name), name);
    writeFileSync(join(webRoot, `${name}.br`), brotliCompressSync(name));
    writeFileSync(join(webRoot, `${name}.gz`), gzipSync(name));
  }
  writeFileSync(join(webRoot, 'assets/logo.svg'), 'logo');
  const { url } = await serve({}, { webRoot });
  const get = async (path, encodings) => {
    const response = await fetch(url + path, { headers: { 'accept-encoding': encodings } });
    expect(response.headers.get('vary')).toContain('Accept-Encoding');
    const headers = ['content-encoding', 'cache-control'].map((name) => response.headers.get(name));
    return [await response.text(), ...headers];
  };

  expect(await get('/', 'br, gzip')).toEqual(['index.html', 'br', 'no-cache']);
  expect(await get('/admin', 'gzip')).toEqual(['admin.html', 'gzip', 'no-cache']);
  expect(await get('/', 'identity')).toEqual(['index.html', null, 'no-cache']);
  expect(await get('/', 'deflate')).toEqual(['index.html', null, 'no-cache']);
  expect(await get('/assets/logo.svg', 'br, gzip')).toEqual(['logo', null, 'no-cache']);
  expect(await get('/assets/index-BV3H_A9E.js', 'br')).toEqual([
    'assets/index-BV3H_A9E.js',
    'br',
    'max-age=31536000, immutable',
  ]);

  const etag = (await fetch(url)).headers.get('etag');
  const again = await fetch(url, { headers: { 'if-none-match': etag }, cache: 'no-cache' });
  expect(again.status).toBe(304);
  const missing = await fetch(`${url}/assets/index-00000000.js`);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
});
