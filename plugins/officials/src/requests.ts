import { SpeechCommands } from '@applejack/characters';
import {
  Refusal,
  definePanel,
  defineTimer,
  type PanelRow,
  type Phrase,
  type RowOf,
} from '@applejack/core';
import { WarrantIssued } from '@applejack/law';
import { z } from 'zod';
import { DecideRequest, RequestDeclined, RequestWarrant, WarrantRequested } from './contract.ts';
import type { Deps, Stored } from './deps.ts';
import {
  ApproveLabel,
  DeclineLabel,
  Declined,
  Issued,
  Lapsed,
  NoRequest,
  NobodyNamed,
  NotYourself,
  OfficialsOnly,
  RequestLine,
  RequestSent,
  RequestsTitle,
} from './messages.ts';
import { LEADERS, OFFICIALS, allServingAs, servesAs } from './offices.ts';
import { Requests } from './tables.ts';
import { tryTo } from './try-to.ts';

type Request = RowOf<typeof Requests>;

const RequestOver = defineTimer({ name: 'officials.request-over', payload: z.string() });
const RequestsPanel = definePanel({ name: 'officials.requests', title: RequestsTitle() });

export function serveRequests(deps: Deps): Stored {
  const {
    characters,
    clock,
    commands,
    conditions,
    events,
    hud,
    jobs,
    law,
    notices,
    random,
    registries,
    settings,
    store,
  } = deps;
  const requests = store.open(Requests);

  // A character may have been deleted while the plugin was away.
  const nameOf = (characterId: string): string => characters.get(characterId)?.name ?? '';

  function whyNotIssue(characterId: string, subjectId?: string): Phrase | undefined {
    return law.whyNot({ characterId, power: 'issue-warrant', subjectId });
  }

  /** A leader who is idle, jailed, restrained or down, or whom the request is about, counts as absent. */
  function hasDecider(subjectId: string): boolean {
    return allServingAs(jobs, LEADERS).some(
      (id) => !conditions.whyNot(id, DecideRequest.tolerates) && !whyNotIssue(id, subjectId),
    );
  }

  function drop({ id }: Pick<Request, 'id'>): void {
    requests.delete(id);
    clock.cancel(RequestOver, id);
  }

  function rowOf(request: Request, unavailable: Phrase | undefined): PanelRow {
    const { id: requestId, officerId, characterId, kind, grounds } = request;
    const decide = { command: DecideRequest.name, unavailable };
    return {
      id: requestId,
      title: RequestLine({ officer: nameOf(officerId), name: nameOf(characterId), kind }),
      details: grounds ? [grounds] : [],
      actions: [
        { ...decide, label: ApproveLabel(), input: { requestId, isApproved: true } },
        {
          ...decide,
          label: DeclineLabel(),
          input: { requestId, isApproved: false },
          isQuiet: true,
        },
      ],
    };
  }

  registries.open(SpeechCommands).add(RequestWarrant);

  commands.handle(
    RequestWarrant,
    ({ actor: { characterId: by }, input: { name, kind, grounds } }) => {
      if (!servesAs(jobs, by, OFFICIALS)) throw new Refusal(OfficialsOnly());
      const characterId = (characters.get(name) ?? characters.named(name))?.id;
      if (characterId === undefined) throw new Refusal(NobodyNamed({ name }));
      if (characterId === by) throw new Refusal(NotYourself());
      const warrant = { characterId, kind, grounds };

      if (servesAs(jobs, by, LEADERS)) {
        const reason = whyNotIssue(by, characterId);
        if (reason) throw new Refusal(reason);
      } else if (hasDecider(characterId) || !settings.issuesWhenUnattended) {
        requests.find('officer', by).forEach(drop);
        const { id } = requests.put({ id: random.id(), officerId: by, ...warrant });
        clock.schedule(RequestOver, {
          key: id,
          afterMs: settings.requestSeconds * 1000,
          payload: id,
        });
        events.publish(WarrantRequested, { requestId: id, by, ...warrant });
        notices.toast({ characterId: by }, RequestSent());
        return { isIssued: false };
      }
      law.issueWarrant(warrant, by);
      return { isIssued: true };
    },
  );

  commands.handle(
    DecideRequest,
    ({ actor: { characterId: by }, input: { requestId, isApproved } }) => {
      const request = requests.get(requestId);
      const reason = whyNotIssue(by, request?.characterId);
      if (reason) throw new Refusal(reason);
      if (!request) throw new Refusal(NoRequest());
      const { characterId, kind, grounds, officerId } = request;
      drop(request);
      if (isApproved) {
        law.issueWarrant({ characterId, kind, grounds }, by);
        return;
      }
      events.publish(RequestDeclined, { requestId, by, characterId, kind, grounds });
      notices.toast(
        { characterId: officerId },
        Declined({ name: nameOf(characterId), kind }),
        'warning',
      );
    },
  );

  events.subscribe(WarrantIssued, ({ characterId, kind }) => {
    requests
      .find('subject', characterId)
      .filter((request) => request.kind === kind)
      .forEach(drop);
    notices.toast(
      { characterIds: allServingAs(jobs, OFFICIALS) },
      Issued({ name: nameOf(characterId), kind }),
    );
  });

  clock.handle(RequestOver, (id) => {
    const request = requests.get(id);
    if (!request) return;
    drop(request);
    // Those who could have answered may have gone since it was made.
    const { characterId, kind, grounds, officerId } = request;
    if (
      settings.issuesWhenUnattended &&
      !hasDecider(characterId) &&
      servesAs(jobs, officerId, OFFICIALS)
    ) {
      if (tryTo(store, () => law.issueWarrant({ characterId, kind, grounds }, officerId))) return;
    }
    const news = Lapsed({ name: nameOf(request.characterId), kind: request.kind });
    notices.toast({ characterId: request.officerId }, news, 'warning');
  });

  hud.register(RequestsPanel, ({ actor: { characterId } }) => {
    if (whyNotIssue(characterId)) return null;
    const rows = requests
      .all()
      .filter((request) => !whyNotIssue(characterId, request.characterId))
      .map((request) => rowOf(request, conditions.whyNot(characterId)));
    return rows.length ? [{ type: 'rows', rows }] : null;
  });

  return {
    characterIds: () => [...requests.keys('officer'), ...requests.keys('subject')].map(String),
    deleted: (id) =>
      [...requests.find('officer', id), ...requests.find('subject', id)].forEach(drop),
  };
}
