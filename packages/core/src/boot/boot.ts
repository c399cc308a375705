import {
  declarationOf,
  type Declared,
  type GameModule,
  type ModuleClass,
} from '../api/game-module.ts';
import type { Asset } from '../features/assets.ts';
import type { LanguageFiles } from '../features/built-in-languages.ts';
import { Settings } from '../features/settings.ts';
import type { PluginOptions } from '../plugins/source.ts';
import { Supervisor } from '../plugins/supervisor.ts';
import { absencesOf } from '../plugins/switched-off.ts';
import { resolveBootOrder } from '../runtime/boot-order.ts';
import { ModuleInstance, type BootStage } from '../runtime/module-instance.ts';
import type { SuppliedPort } from '../runtime/services/container.ts';
import { BadInput, Problems } from '../values/bad-input.ts';
import type { Host } from '../values/ports.ts';
import { CoreConfig, CoreModule } from './core-module.ts';
import { provideCoreServices, startDispatcher } from './core-services.ts';
import { createKernel, stopInReverse, type Kernel } from './kernel.ts';
import { Runtime } from './runtime.ts';
import { TownLayer, hostScope, type TownFiles } from './town-files.ts';

/** What `bootKernel` takes. */
export interface BootOptions extends TownFiles {
  readonly host: Host;
  /** In any order. Core is added if it is not among them. */
  readonly modules: readonly (ModuleClass | GameModule)[];
  /** Those that are switched off, and so are not among `modules`. What needs them goes inert. */
  readonly disabledModules?: readonly ModuleClass[];
  /** The files that the modules' own content names. Without them, its entries have no pictures. */
  readonly builtInAssets?: readonly Asset[];
  readonly builtInLanguages?: LanguageFiles;
  /** The host loads its own sections before the boot, which refuses any that are left over. */
  readonly settings?: Settings;
  readonly ports?: readonly SuppliedPort[];
  /** How long an async stage may take. The default is 30 seconds. */
  readonly stageDeadlineMs?: number;
  readonly plugins?: PluginOptions;
}

/**
 * Takes every module through `ready`, and then the first wave of plugins. If a module fails, those
 * that started are shut down and the error is thrown. Nothing is written to storage until `kernel.open()`.
 */
export async function bootKernel(options: BootOptions): Promise<Kernel> {
  const {
    host,
    settings = new Settings(),
    disabledModules = [],
    ports = [],
    plugins = {},
    stageDeadlineMs = 30_000,
  } = options;
  const problems = new Problems();
  const config =
    (await problems.collect(() => settings.load(CoreConfig))) ?? CoreConfig.schema.parse({});
  for (const { id } of disabledModules) settings.ignore(id, false);
  const runtime = new Runtime({
    host,
    settings,
    config,
    ports,
    languages: options.builtInLanguages,
  });
  runtime.assets.add(runtime.core, options.builtInAssets);
  const hostsOwn = hostScope();
  const modules = inBootOrder(options.modules);
  const instances = modules.map(
    (module, rank) => new ModuleInstance(runtime, module, { rank, deadlineMs: stageDeadlineMs }),
  );
  const runStage = async (stage: BootStage): Promise<void> => {
    for (const instance of instances) {
      const running = instance.run(stage);
      if (running) await running;
    }
  };

  const town = new TownLayer(
    runtime,
    instances.map(({ scope }) => scope),
  );

  let supervisor: Supervisor | undefined;
  try {
    for (const instance of instances) {
      const running = instance.run('configure');
      if (running) await problems.collect(() => running);
    }
    problems.found.push(...settings.unclaimed(modules.map(({ id }) => id)));
    problems.found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    await problems.collect(() => town.install(options));
    if (problems.found.length) throw new BadInput(problems.found);

    const position = await host.storage.load((table, rows) => {
      runtime.tables.load(table, rows);
    });
    runtime.journal.resumeFrom(position);
    runtime.time.holdAt(position.worldTimeMs);
    const stored = provideCoreServices(runtime, plugins.requiredIds ?? []);
    const dispatcher = await startDispatcher(runtime);

    // The town's content may name a plugin's, which is not there until the first wave has booted.
    runtime.content.setAbsences(absencesOf(disabledModules, [], !!plugins.sources?.length));

    await runStage('registerServices');
    await runStage('initialize');
    town.check();
    for (const { scope } of [{ scope: runtime.core }, ...instances, { scope: hostsOwn }])
      scope.markReady();
    await runStage('ready');

    supervisor = new Supervisor({ ...stored, kernel: runtime, modules, disabledModules }, plugins);
    await supervisor.apply({ changed: plugins.sources, disabledIds: plugins.disabledIds });
    town.check();
    runtime.running.markStarted();
    const { migratedByModules } = runtime.tables;
    if (migratedByModules.length) await host.saveBeforeMigration?.(migratedByModules);
    return createKernel({ runtime, dispatcher, supervisor, instances, hostScope: hostsOwn, town });
  } catch (error) {
    await supervisor?.stop();
    await stopInReverse(instances);
    await runtime.journal.close();
    throw error;
  }
}

function inBootOrder(listed: BootOptions['modules']): Declared[] {
  const modules = listed.map((each) =>
    declarationOf(typeof each === 'function' ? new each() : each),
  );
  const listedCore = modules.find(({ id }) => id === CoreModule.id);
  const core = listedCore ?? declarationOf(new CoreModule());
  const order = resolveBootOrder(listedCore ? modules : [core, ...modules]);
  return [core, ...order.filter((module) => module !== core)];
}
