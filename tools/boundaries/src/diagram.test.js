import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PAGE, withDiagram } from './diagram.js';
import { Sandbox, gameModule, repository } from './sandbox.fixture.js';
import { readWorkspace } from './workspace.js';

function sandboxWith(page) {
  const sandbox = new Sandbox(
    { [PAGE]: page },
    gameModule('low'),
    gameModule('middle', { needs: ['low'] }),
    gameModule('high', { needs: ['low', 'middle'] }),
    gameModule('watcher', { peers: ['high'], dev: ['boundaries'] }),
  );
  onTestFinished(() => sandbox.remove());
  return sandbox;
}

describe('the package diagram', () => {
  it('is up to date', () => {
    const page = readFileSync(join(repository, PAGE), 'utf8');
    expect(page, 'Run npm run graph').toBe(withDiagram(page, readWorkspace(repository)));
  });

  it('is redrawn between its markers, by tier, with no edge that a longer path implies', () => {
    const sandbox = sandboxWith('Before\n<!-- graph:start -->\nStale\n<!-- graph:end -->\nAfter\n');
    expect(sandbox.run('graph').status).toBe(0);

    const page = sandbox.read(PAGE);
    expect(page).toMatch(
      /^Before\n<!-- graph:start -->\n\n```mermaid\n[^`]+```\n\n<!-- graph:end -->\nAfter\n$/,
    );
    expect(page).toContain('subgraph platform\n    packages_core["core"]\n  end');
    expect(page.match(/\w+ -\.?-> \w+/g)).toEqual([
      'packages_high --> packages_middle',
      'packages_low --> packages_core',
      'packages_middle --> packages_low',
      'packages_watcher -.-> packages_high',
    ]);
  });

  it('leaves a page with no markers as it is', () => {
    const sandbox = sandboxWith('Only words\n');
    const { status, stderr } = sandbox.run('graph');
    expect(status).toBe(1);
    expect(stderr).toContain(`${PAGE} needs a line <!-- graph:start -->`);
    expect(sandbox.read(PAGE)).toBe('Only words\n');
  });
});
