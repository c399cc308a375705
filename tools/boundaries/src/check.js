import { globSync } from 'tinyglobby';
import { formatFinding } from './finding.js';
import { checkCode } from './gates/code.js';
import { checkFolders } from './gates/folders.js';
import { checkImports } from './gates/imports.js';
import { checkManifests } from './gates/manifests.js';
import { checkModules } from './gates/modules.js';
import { checkTables } from './gates/tables.js';
import { runScript } from './script.js';
import { CODE, TILESETS, UnreadableWorkspace, readWorkspace } from './workspace.js';

await runScript(async (root) => {
  const packages = readWorkspace(root);
  const files = globSync(
    packages.map(({ folder }) => `${folder}/**/*.${CODE}`),
    { cwd: root, dot: true, ignore: ['**/node_modules/**', '*/*/dist/**', TILESETS] },
  ).sort();
  if (files.length === 0) {
    throw new UnreadableWorkspace('No code was found. Check the list in pnpm-workspace.yaml.');
  }

  const outcomes = Object.entries({
    'package.json files': checkManifests(packages),
    'modules and plugins': checkModules(root, packages),
    'layered folders': checkFolders(files),
    tables: checkTables(root, files),
    "files' imports": await checkImports(root, files),
    "files' code": await checkCode(root, files),
  });
  const findings = outcomes.flatMap(([, outcome]) => outcome.findings);
  findings.sort((one, other) => one.file.localeCompare(other.file, 'en'));
  for (const finding of findings) console.log(formatFinding(finding));

  const counts = outcomes.map(([what, { checked }]) => `${checked} ${what}`);
  console.log(`Checked ${counts.join(', ')}. Violations: ${findings.length}.`);
  if (findings.length > 0) process.exitCode = 1;
});
