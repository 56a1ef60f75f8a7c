import { counted } from '../common/words';
import type { FactsOf, NamedFeature } from '../records/facts';
import type { Happening } from '../records/log';
import { quietLine, sayChecks } from './checks';
import { sayRolls, saySubsections, VERDICTS } from './lazybones';
import { toldAs } from './players';
import { sayDuration } from './time';

/** "2 PCs in subsection 3" */
export function saySearchParty({ pcs, subsection }: { pcs: number; subsection: number }): string {
  return `${counted(pcs, 'PC')} in subsection ${subsection}`;
}

/** Tells the referee why a Content die is wanted. */
export function sayMoves({ name }: NamedFeature): string {
  return `${name} moves.`;
}

export function saySearched(facts: FactsOf<'searched'>): Happening {
  const { outcome, searches, checks } = facts;
  const where = saySubsections(searches.map(({ subsection }) => subsection));
  const event = { kind: 'search', facts, working: quietLine(`a watch in ${where}`, sayChecks(checks)) } as const;
  const missed = searches.flatMap((roll) =>
    roll.missed.map(({ name, concealment }) => `They miss ${name}. ${sayRolls([roll], concealment)}.`),
  );
  if (outcome === 'found') {
    const text = missed.length > 0 ? `Referee: ${missed.join(' ')}` : undefined;
    return { ...event, title: `Searched ${where}`, text, players: `Searched ${where}` };
  }
  const secret = {
    staysHidden: missed.join(' '),
    wrongSpot: 'Something is hidden in this hex, but not where they look.',
    nothingHere: 'Nothing is hidden in this hex.',
  }[outcome];
  return {
    ...event,
    title: outcome === 'nothingHere' ? 'Nothing here' : VERDICTS[outcome],
    text: `They search for a watch, and find nothing. Referee: ${secret}`,
    players: `Searched ${where} and found nothing`,
  };
}

export function saySearchBrokenOff(facts: FactsOf<'searchBrokenOff'>): Happening {
  const when = facts.minutes > 0 ? `After ${sayDuration(facts.minutes)}` : 'Before they begin';
  const working = `${when} in ${saySubsections(facts.subsections)}`;
  return { kind: 'search', facts, title: 'Search broken off', working };
}

export function sayFound(facts: FactsOf<'found'>, description: string): Happening {
  const { feature, how, search, concealment, pcs } = facts;
  const verb = how === 'spotted' ? 'Spotted' : 'Found';
  const noticed = how === 'spotted' && concealment > 0 ? `Hidden, but not from ${counted(pcs, 'PC')}` : undefined;
  return {
    kind: 'find',
    facts,
    title: `${verb}: ${feature.name}`,
    text: description,
    working: search ? sayRolls([search], concealment) : noticed,
    players: verb,
    place: feature.id,
    subject: feature.id,
    found: true,
  };
}

export function sayIdentified(facts: FactsOf<'identified'>): Happening {
  const { name, description, notes, own } = facts;
  return {
    kind: 'roll',
    facts,
    title: name,
    text: [description, notes && `Referee: ${notes}`].filter(Boolean).join(' '),
    ...toldAs('It was', [name, description].filter(Boolean).join(': '), own),
  };
}
