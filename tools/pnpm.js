import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** With Node's own headers at hand, a native module that has to be compiled needs no download. They win over npm's `nodedir`, which may be another Node's. */
const nodeFolder = dirname(dirname(process.execPath));
const headers = existsSync(join(nodeFolder, 'include', 'node', 'node.h'))
  ? { npm_config_nodedir: nodeFolder }
  : {};

/** On Windows `npm` needs a shell, which would split a path at its spaces. There its script lies beside Node. */
const npmScript = [
  process.env.npm_execpath,
  join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js'),
].find((path) => path?.endsWith('npm-cli.js') && existsSync(path));

/**
 * Runs a program through npm, which finds it on every system. A failure ends this process too.
 * @param {string[]} parameters
 */
function npmExec(parameters) {
  const env = { TURBO_TELEMETRY_DISABLED: '1', ...process.env, ...headers };
  const [command = 'npm', ...first] = npmScript ? [process.execPath, npmScript] : [];
  const { status, error } = spawnSync(command, [...first, 'exec', ...parameters], {
    cwd: root,
    env,
    stdio: 'inherit',
  });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs one of the workspace's own tools.
 * @param {string[]} parameters
 */
export function tool(...parameters) {
  npmExec(['--no', '--', ...parameters]);
}

/** Installs with the pinned pnpm, unless nothing that the install depends on has changed. */
export function install() {
  const manifests = ['packages', 'plugins', 'tools']
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder)).map((name) => join(folder, name, 'package.json')),
    );
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests]) {
    if (existsSync(join(root, file))) hash.update(readFileSync(join(root, file)));
  }

  const [stamp, wanted] = [join(root, 'node_modules', '.installed'), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  npmExec(['--yes', `--package=${packageManager}`, '--', 'pnpm', 'install', '--frozen-lockfile']);
  writeFileSync(stamp, wanted);
}

/** @param {string[]} tasks */
export function build(...tasks) {
  tool('turbo', 'run', ...tasks, '--output-logs=errors-only', '--concurrency=100%');
}
