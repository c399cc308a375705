import { compiled } from '../../values/compiled.ts';
import { describeIssues } from '../../values/conform.ts';
import { refusePromise } from '../../values/synchronous.ts';
import { clearBlame } from '../faults.ts';
import type { Scope } from '../scope.ts';
import { methodsOf, type Answers, type Method, type Methods } from './slot.ts';

// A service throws at bad arguments. If a plugin's layer were blamed for that, one caller's bug would quarantine it.

interface Call {
  readonly parameters: readonly unknown[];
  /** What the layer below threw, if the caller's arguments may be the cause. */
  passedOn?: unknown;
}

function checkingAnswers(what: string, method: Method, schema: Answers[string]): Method {
  if (!schema) return method;
  return (...parameters) => {
    const answer = method(...parameters);
    refusePromise(answer, what);
    const { error } = compiled(schema).safeParse(answer);
    if (error) throw new TypeError(`${what} gave ${String(answer)}. ${describeIssues(error)}`);
    return answer;
  };
}

/** A replacement is not blamed when another plugin called it, as a provider is not. */
export function replacementMethods(
  scope: Scope,
  name: string,
  replacement: object,
  answers: Answers,
): Methods {
  return methodsOf(name, replacement, (key, method): Method => {
    if (!scope.isPlugin) return method;
    const [own, hook] = (['own', 'layer'] as const).map((role) =>
      scope.wrap(`${name}.${key}`, checkingAnswers(`${name}.${key}`, method, answers[key]), role),
    );
    return (...parameters) => (scope.callerId === undefined ? hook : own)?.(...parameters);
  });
}

/** A decorator is blamed for an error from below only if it changed the arguments that a module gave it. */
export function decoratorMethods(
  scope: Scope,
  name: string,
  inner: Methods,
  decorate: (inner: object) => object,
  answers: Answers,
): Methods {
  if (!scope.isPlugin) return methodsOf(name, decorate(inner), (_key, method) => method);
  let current: Call | undefined;

  const below = methodsOf(name, inner, (_key, method) => (...parameters): unknown => {
    const call = current;
    try {
      return method(...parameters);
    } catch (error) {
      const isUnchanged = parameters.every((each, index) =>
        Object.is(each, call?.parameters[index]),
      );
      if (call && (isUnchanged || scope.callerId !== undefined)) call.passedOn = error;
      throw error;
    }
  });

  return methodsOf(name, decorate(below), (key, method): Method => {
    const what = `${name}.${key}`;
    const run = scope.wrap(what, checkingAnswers(what, method, answers[key]), 'layer');
    return (...parameters) => {
      const outer = current;
      const call: Call = (current = { parameters });
      try {
        return run(...parameters);
      } catch (error) {
        if (call.passedOn === error) clearBlame(error, scope);
        throw error;
      } finally {
        current = outer;
      }
    };
  });
}
