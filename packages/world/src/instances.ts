import { defineRegistry, defineService } from '@applejack/core';
import type { Point } from './contract.ts';

/** Says what the instances of one kind are copies of. While it is absent, nobody can be in them. */
export interface InstanceKind {
  /** In its owner's namespace, such as `flats.flat`. */
  readonly name: string;
  /** The id of an entry of `world.maps`. The default is the town's map. */
  readonly map?: string;
}

/** Where modules and plugins add kinds of instance. */
export const InstanceKinds = defineRegistry<InstanceKind>('world.instance-kinds', {
  keyOf: ({ name }) => name,
});

/** A copy of a map, apart from the town and from every other copy. */
export interface Instance {
  /** What points have as their `instance`. It is in its owner's namespace, such as `flats.12`. */
  readonly id: string;
  readonly kind: string;
  /** Where those inside go when it closes. The default is the town's first spawn. */
  readonly exit?: Point;
}

/** Opens and closes instances. They are stored, and roll back with their transaction. */
export interface Instances {
  /** Gives its first spawn, to teleport someone to. Opening it again changes only its exit. */
  open(id: string, options: Omit<Instance, 'id'>): Point;
  /** Puts every character in it, online or not, and every thing, at its exit. Does nothing if it is not open. */
  close(id: string): void;
  get(id: string): Instance | undefined;
  /** All that are open, or those of one kind. */
  all(kind?: string): readonly Instance[];
}

export const Instances = defineService<Instances>('Instances');
