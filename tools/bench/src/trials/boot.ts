import {
  GameModule,
  defineService,
  type ModuleClass,
  type ServiceRegistry,
  type ServiceResolver,
  type ServiceToken,
} from '@applejack/core';
import { bootKernel } from '@applejack/core/host';
import { expectCount, type Sample, type Task } from '../task.ts';
import { memoryHost } from './memory-host.ts';
import { profiled } from './profile.ts';

interface Branch {
  readonly module: ModuleClass;
  readonly token: ServiceToken<{ depth(): number }>;
}

function branch(index: number, parent: Branch | undefined): Branch {
  const id = `module-${index}`;
  const token: Branch['token'] = defineService(`Service${index}`);
  class Module extends GameModule {
    static readonly id = id;
    readonly name = id;
    override readonly dependsOn = parent ? [parent.module] : [];

    override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
      const above = parent && resolver.getRequiredService(parent.token);
      registry.addSingleton(token, { depth: () => (above ? above.depth() + 1 : 0) });
    }
  }
  return { module: Module, token };
}

/** The modules form a binary tree, and each one's service uses its parent's. It is a cold boot. */
export async function boot(task: Task): Promise<Sample> {
  const tree: Branch[] = [];
  for (let index = 0; index < task.size; index++) tree.push(branch(index, tree[(index - 1) >> 1]));
  const options = { host: memoryHost(), modules: tree.map(({ module }) => module) };
  return profiled(task, async () => {
    const startedMs = performance.now();
    const kernel = await bootKernel(options);
    kernel.open();
    const value = performance.now() - startedMs;
    for (const [index, { token }] of tree.entries()) {
      const depth = kernel.services.getRequiredService(token).depth();
      expectCount("A service's depth", depth, Math.floor(Math.log2(index + 1)));
    }
    return { value };
  });
}
