import { bootGame, type GameOptions } from '@applejack/testing';
import { z } from 'zod';
import { Commands, Plugin, PluginCatalog, defineCommand } from '../index.ts';

export const STAGES = ['configure', 'registerServices', 'initialize', 'ready'];

/** A plugin class with only these parts. Each stage that it reaches is noted in `trace`. */
export function pluginOf(id: string, { manifest = {}, trace = [], ...parts } = {}) {
  return class extends Plugin {
    manifest = {
      id,
      displayName: `The ${id}`,
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '^1.0.0',
      ...manifest,
    };
    constructor() {
      super();
      Object.assign(this, parts);
      for (const stage of [...STAGES, 'shutdown']) {
        this[stage] = (...parameters) => {
          trace.push(`${id}.${stage}`);
          return parts[stage]?.(...parameters);
        };
      }
    }
  };
}

export const needs = (...dependsOn: string[]) => ({ manifest: { dependsOn } });

/** An `initialize` that handles `<id>.say`. */
export const saying = (id: string, answer: unknown) => (services) =>
  void services
    .getRequiredService(Commands)
    .handle(
      defineCommand({ name: `${id}.say`, description: 'Say', actor: 'any', output: z.unknown() }),
      () => answer,
    );

export async function bootPlugins(plugins, options: GameOptions = {}) {
  const game = await bootGame({ plugins, ...options });
  const catalog = () => game.service(PluginCatalog);
  return {
    game,
    catalog,
    states: () =>
      Object.fromEntries(
        catalog()
          .current()
          .map(({ id, state }) => [id, state]),
      ),
    reasonOf: (id: string) => catalog().statusOf(id)?.reason,
  };
}
