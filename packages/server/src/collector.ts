import { setFlagsFromString } from 'node:v8';

/**
 * V8 sees that positions outlive a collection, and from then on makes them in the old generation.
 * They last one tick, so that fills it with garbage, and keeps alive all the young garbage that they refer to.
 */
export function keepGarbageYoung(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}
