import { excuse } from '../errors/faults.ts';
import type { Scope } from '../modules/scope.ts';
import { methodsOf, type Method, type Methods } from './slot.ts';

interface Call {
  readonly parameters: readonly unknown[];
  /** What the layer below threw when it was given these very arguments. */
  passedOn?: unknown;
}

/**
 * Builds a decorator's methods. A plugin is not blamed for an error that it only passed on, or one
 * caller's bad arguments would quarantine every decorator of the service.
 */
export function decoratorMethods(
  scope: Scope,
  name: string,
  inner: Methods,
  decorate: (inner: object) => object,
): Methods {
  if (!scope.isPlugin) return methodsOf(name, decorate(inner), (_key, method) => method);
  let current: Call | undefined;

  const below = methodsOf(name, inner, (_key, method) => (...parameters): unknown => {
    const call = current;
    try {
      return method(...parameters);
    } catch (error) {
      if (call && parameters.every((each, index) => Object.is(each, call.parameters[index])))
        call.passedOn = error;
      throw error;
    }
  });

  return methodsOf(name, decorate(below), (key, method): Method => {
    const run = scope.wrapHook(`${name}.${key}`, method);
    return (...parameters) => {
      const outer = current;
      const call: Call = (current = { parameters });
      try {
        return run(...parameters);
      } catch (error) {
        if (call.passedOn === error) excuse(error, scope);
        throw error;
      } finally {
        current = outer;
      }
    };
  });
}
