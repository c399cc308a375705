import { readFileSync, writeFileSync } from 'node:fs';
import { PAGE, withDiagram } from './diagram.js';
import { runScript } from './script.js';
import { readWorkspace } from './workspace.js';

await runScript((root) => {
  const packages = readWorkspace(root);
  writeFileSync(PAGE, withDiagram(readFileSync(PAGE, 'utf8'), packages));
  console.log(`Drew ${packages.length} packages in ${PAGE}.`);
});
