import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import { globSync } from 'tinyglobby';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Every package under `root` that is published. */
export function publishedPackages(root = ROOT) {
  return globSync('{packages,plugins,tools}/*/package.json', { cwd: root })
    .sort()
    .map((file) => ({ folder: join(root, dirname(file)), manifest: readJson(root, file) }))
    .filter(({ manifest }) => !manifest.private);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs a program to its end, and gives what it printed. A failure throws that. */
export function run(cwd, program, ...parameters) {
  return new Promise((resolve, reject) => {
    let output = '';
    const child = spawn(program, parameters, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    child.on('error', reject).on('close', (status) => {
      if (status === 0) resolve(output);
      else reject(new Error(`${program} ${parameters.join(' ')} failed:\n${output}`));
    });
  });
}

/** The path of one of the workspace's own programs. */
export const tool = (name) => join(ROOT, 'node_modules', '.bin', name);
