import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** The real repository, which is only ever read. */
export const repository = resolve(import.meta.dirname, '../../..');

const REAL = [
  '.dependency-cruiser.cjs',
  'eslint.config.js',
  'package.json',
  'pnpm-workspace.yaml',
  'tsconfig.base.json',
  'tools/boundaries',
  'packages/core/package.json',
  'packages/core/src',
];

export const entry = (stem) => ({
  '@applejack/source': `./src/${stem}.ts`,
  default: `./dist/${stem}.js`,
});

const versions = (names) => Object.fromEntries(names.map((name) => [`@applejack/${name}`, '*']));

/** The files of a package. `needs`, `peers` and `dev` name other packages of the workspace. */
export function plain(folder, tier, { needs = [], peers = [], dev = [], json, files } = {}) {
  const manifest = {
    name: `@applejack/${basename(folder)}`,
    type: 'module',
    applejack: { tier },
    exports: { '.': entry('index') },
    dependencies: versions(needs),
    peerDependencies: versions(peers),
    devDependencies: versions(dev),
    ...json,
  };
  const sources = Object.entries({ 'index.ts': 'export const value = 1;', ...files });
  return {
    [`${folder}/package.json`]: JSON.stringify(manifest),
    ...Object.fromEntries(sources.map(([file, text]) => [`${folder}/src/${file}`, text])),
  };
}

function bootable(folder, tier, base, body, options) {
  const { needs = [], dependsOn = needs, index = '', json, files } = options;
  const imports = dependsOn.map((name) => `import { Main as ${name} } from '@applejack/${name}';`);
  return plain(folder, tier, {
    ...options,
    needs: ['core', ...needs],
    json: { exports: { '.': entry('index'), './contract': entry('contract') }, ...json },
    files: {
      'index.ts': `export { Main } from './module.ts';\n${index}`,
      'contract.ts': 'export const value = 1;',
      'internal/secret.ts': 'export const secret = 1;\nexport type Secret = 1;',
      'module.ts': `import { ${base} } from '@applejack/core';${imports.join('')}
        export class Main extends ${base} {
          ${body}
          override readonly dependsOn = [${options.list ?? dependsOn.join(', ')}];
        }`,
      ...files,
    },
  });
}

/** The files of a module. Its `dependsOn` is what it `needs`, unless given. */
export function gameModule(id, options = {}) {
  const body = `static readonly id = '${id}'; readonly name = '${id}'; ${options.body ?? ''}`;
  return bootable(`packages/${id}`, 'domain', 'GameModule', body, options);
}

/** The files of a plugin. */
export function plugin(id, options = {}) {
  const manifest = JSON.stringify({ id, ...options.manifest });
  return bootable(
    `plugins/${id}`,
    'systems',
    'Plugin',
    `readonly manifest = ${manifest};`,
    options,
  );
}

/** A temporary workspace, with copies of the real configuration, gates and kernel. */
export class Sandbox {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'applejack-boundaries-')));

  constructor(...files) {
    const filter = (path) => !/node_modules$|\.(test|fixture)\.\w+$/.test(path);
    for (const path of REAL) {
      fs.cpSync(join(repository, path), join(this.root, path), { recursive: true, filter });
    }
    for (const folder of ['.', 'tools/boundaries', 'packages/core']) {
      const installed = join(repository, folder, 'node_modules');
      for (const name of fs.readdirSync(installed)) {
        if (name.startsWith('.') || name === '@applejack') continue;
        this.#link(join(installed, name), join(folder, 'node_modules', name));
      }
    }
    this.#link(join(this.root, 'packages/core'), 'node_modules/@applejack/core');
    this.write(...files);
  }

  #link(target, path) {
    const link = join(this.root, path);
    fs.mkdirSync(dirname(link), { recursive: true });
    if (!fs.existsSync(link)) fs.symlinkSync(fs.realpathSync(target), link, 'junction');
  }

  /** Every package is linked at the root, so that an undeclared one resolves: the hardest case. */
  write(...files) {
    for (const [path, text] of files.flatMap(Object.entries)) {
      const folder = join(this.root, dirname(path));
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(join(this.root, path), text);
      // The real test kit is reached through an alias, and is not linked.
      if (basename(path) === 'package.json' && basename(folder) !== 'testing') {
        this.#link(folder, `node_modules/@applejack/${basename(folder)}`);
      }
    }
  }

  read(path) {
    return fs.readFileSync(join(this.root, path), 'utf8');
  }

  node(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.root,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  }

  /** Runs one of the root package.json's scripts. */
  run(script) {
    return this.node(...JSON.parse(this.read('package.json')).scripts[script].split(' ').slice(1));
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

/** What `npm run boundaries` printed, as data. One with no mend does not count. */
export function findingsIn(stdout) {
  const pattern =
    /^(?<file>[^\s:]+)(:(?<line>\d+))? \[(?<rule>\S+)\] (?<problem>.+)\n {2}Mend: (?<mend>.+)$/gm;
  return [...stdout.matchAll(pattern)].map(({ groups }) => ({ ...groups }));
}
