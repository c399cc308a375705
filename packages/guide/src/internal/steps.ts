import { suggest, type ContentReport, type EventDefinition } from '@applejack/core';
import { z } from 'zod';
import { StepKind, type Step } from '../content.ts';
import { GuideShortcuts } from '../contract.ts';
import type { Deps } from './deps.ts';
import { wordsOf } from './messages.ts';

/** Gives the steps in order. It is the same list until the content changes. */
export type Steps = () => readonly Step[];

const nameOf = ({ name }: { name: string }): string => name;

const unknown = (what: string, name: string, known: readonly string[]): string =>
  `there is no ${what} "${name}".${suggest(name, known)}`;

function checkFact(
  { when, matching }: Step,
  facts: EventDefinition[],
  report: ContentReport,
): void {
  const schema = facts.find(({ name }) => name === when)?.schema;
  if (!schema) {
    report.missing(['when'], when, facts.map(nameOf));
    return;
  }
  if (!(schema instanceof z.ZodObject && 'characterId' in schema.shape)) {
    report.problem(['when'], `${when} has no characterId, so no character can do it`);
    return;
  }
  const fields = new Map<string, z.ZodType>(Object.entries(schema.shape));
  for (const [key, value] of Object.entries(matching)) {
    const field = fields.get(key);
    if (field) report.against(['matching', key], value, field);
    else report.problem(['matching', key], unknown('field', key, [...fields.keys()]));
  }
}

export function provideSteps({ content, events, hud, messages, registries }: Deps): Steps {
  const shortcuts = registries.open(GuideShortcuts);

  function checkWindow({ window }: Step, report: ContentReport): void {
    if (!window) return;
    const panel = hud.list().find(({ name }) => name === window.name);
    if (panel) report.against(['window', 'input'], window.input ?? {}, panel.input);
    else report.missing(['window', 'name'], window.name, hud.list().map(nameOf));
  }

  function checkShortcut({ shortcut }: Step, report: ContentReport): void {
    if (!shortcut) return;
    const subjects = shortcuts.get(shortcut.command)?.subjects();
    if (!subjects)
      report.missing(['shortcut', 'command'], shortcut.command, shortcuts.all().map(nameOf));
    else if (!subjects.includes(shortcut.of))
      report.missing(['shortcut', 'of'], shortcut.of, [...new Set(subjects)]);
  }

  const steps = content.provide(StepKind, {
    check(step, report): void {
      checkFact(step, events.facts(), report);
      checkWindow(step, report);
      checkShortcut(step, report);
    },
  });
  messages.declare(() =>
    steps.all().flatMap((step) => Object.values(wordsOf(step)).flatMap((text) => text ?? [])),
  );

  let byId: readonly Step[] = [];
  let inOrder = byId;
  return () => {
    const current = steps.all();
    if (current !== byId)
      [byId, inOrder] = [current, current.toSorted((a, b) => a.order - b.order)];
    return inOrder;
  };
}
