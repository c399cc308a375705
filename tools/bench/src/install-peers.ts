import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import spawn from 'cross-spawn';
import { PEERS } from './bench.ts';

/** Installs the peers with npm, unless this very list of them is installed already. */
export function installPeers(): void {
  const wanted = readFileSync(new URL('package.json', PEERS), 'utf8');
  const receipt = new URL('node_modules/.installed.json', PEERS);
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;
  const flags = ['--legacy-peer-deps', '--no-package-lock', '--ignore-scripts', '--no-audit'];
  const { status } = spawn.sync('npm', ['install', ...flags, '--no-fund', '--no-engine-strict'], {
    cwd: PEERS,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('npm could not install the peers.');
  writeFileSync(receipt, wanted);
}
