import { capitalised, counted, listed, sentence, splitSecret } from '../common/words';
import type { CheckFacts, FactsOf, OutcomeKind } from '../records/facts';
import type { Happening } from '../records/log';
import { formatTime } from '../time/clock';

export const BROUGHT: Record<OutcomeKind, string> = {
  encounter: 'an encounter',
  sign: 'a sign',
  weather: 'new weather',
  find: 'a find',
  rations: 'food',
  text: 'an event',
};

/** Joins the parts of a quiet line. */
export function quietLine(...parts: (string | false | undefined)[]): string | undefined {
  return capitalised(parts.filter(Boolean).join(', ')) || undefined;
}

/** "no encounter", "encounters due 08:00 and 13:00", "a sign". It is empty if no die was thrown. */
export function sayChecks(checks: readonly CheckFacts[]): string {
  const throws = checks.flatMap((check) => check.throws);
  const encounters = throws.filter(({ brings }) => brings === 'encounter');
  const dues = encounters.flatMap(({ delay, due }) => (delay && due !== undefined ? due : [])).sort((a, b) => a - b);
  const others = checks.flatMap((check) =>
    check.throws.flatMap(({ face, brings }) => {
      if (brings === 'text') return `${face} on the ${check.name} roll`;
      return brings && brings !== 'encounter' ? BROUGHT[brings] : [];
    }),
  );
  const parts = [...new Set(others)];
  if (dues.length > 0) parts.unshift(`encounter${dues.length > 1 ? 's' : ''} due ${listed(dues.map(formatTime))}`);
  const atOnce = encounters.length - dues.length;
  if (atOnce > 0) parts.unshift(atOnce > 1 ? counted(atOnce, 'encounter') : BROUGHT.encounter);
  if (parts.length > 0 || throws.length === 0) return parts.join(', ');
  return checks.some(({ encounterOn }) => encounterOn.length > 0) ? 'no encounter' : 'nothing comes of it';
}

export function sayChecked(facts: FactsOf<'checked'>): Happening {
  const title = `Rolled for ${listed(facts.checks.map(({ name }) => name))}`;
  return { kind: 'check', facts, title, working: quietLine(sayChecks(facts.checks)) };
}

/** A check thrown from the dice tray, which touches no clock. `texts` are those of the rows that came up. */
export function sayLooseCheck(check: CheckFacts, texts: readonly string[]): Happening {
  const encounters = check.throws.filter(({ brings }) => brings === 'encounter');
  const other = check.throws.find(({ brings }) => brings)?.brings;
  const delays = encounters.flatMap(({ delay }) => (delay ? `${delay - 1} h` : []));
  const hits = encounters.length > 1 ? counted(encounters.length, 'encounter') : 'Encounter';
  return {
    kind: 'roll',
    facts: { kind: 'checked', checks: [check] },
    title: encounters.length > 0 ? hits : other ? capitalised(BROUGHT[other]) : 'All quiet',
    text: texts.join(' ') || undefined,
    working: quietLine(`${check.name} roll`, delays.length > 0 && `due after ${listed(delays)}`),
  };
}

/** `text` is that of the row or the activity, with its dice and tables rolled. */
export function sayOutcome(facts: FactsOf<'sign' | 'happened' | 'nothingToFind' | 'rations'>, text = ''): Happening {
  const event = { kind: 'event', facts, text: text || undefined } as const;
  switch (facts.kind) {
    case 'sign': {
      const { seen, notes } = splitSecret(facts.who);
      const secret = `Next they meet ${sentence(seen)} ${notes}`.trim();
      return {
        ...event,
        title: 'A sign',
        text: `${text || 'There are signs of something not far off.'} Referee: ${secret}`,
        players: 'Came across signs of something',
      };
    }
    case 'happened':
      return { ...event, title: facts.source };
    case 'nothingToFind':
      return { ...event, title: 'Nothing here', text: text || 'They find nothing new.', players: 'Found nothing new' };
    case 'rations': {
      const title = `Gained ${counted(facts.gained, 'ration')}`;
      const working = facts.carried === undefined ? undefined : `${counted(facts.carried, 'ration')} in all`;
      return { ...event, title, working, players: title };
    }
  }
}
