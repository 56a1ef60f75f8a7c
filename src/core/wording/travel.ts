import { listed, openPart, sentence } from '../common/words';
import type { FactsOf, NamedFeature } from '../records/facts';
import type { Happening } from '../records/log';
import { quietLine, sayChecks } from './checks';
import { sayDuration } from './time';

type TravelFacts = FactsOf<
  'entered' | 'crossed' | 'turnedBack' | 'placed' | 'foundTheWay' | 'journeyEnded' | 'daySpent'
>;

/** The log keeps only the names. The card reads each description from the hex. */
function sayKnown(known: readonly NamedFeature[]): string | undefined {
  return known.length > 0 ? `Known here: ${listed(known.map(({ name }) => name))}.` : undefined;
}

function wordsOf(facts: TravelFacts): Omit<Happening, 'kind'> {
  switch (facts.kind) {
    case 'entered': {
      const { where, knownAs, terrain, road, dark, minutes, strayed, checks } = facts;
      const going = `${sayDuration(minutes)}${road ? ' by road' : ''}${dark ? ' in the dark' : ''}`;
      return {
        title: strayed ? `Lost: into ${where}` : `Into ${where}`,
        text: [sentence(openPart(terrain)), sayKnown(facts.known)].filter(Boolean).join(' '),
        working: quietLine(going, sayChecks(checks)),
        players: `Entered ${knownAs}, ${openPart(terrain)}`,
      };
    }
    case 'crossed':
      return { title: `Across ${facts.where}`, working: `The last ${sayDuration(facts.minutes)} of the crossing` };
    case 'turnedBack':
      return {
        title: `Back to ${facts.where}`,
        working: `${sayDuration(facts.minutes)} to retrace their steps`,
        players: `Turned back to ${facts.knownAs}`,
      };
    case 'placed':
      return { title: `Placed in ${facts.where}`, players: `Came to ${facts.knownAs}` };
    case 'foundTheWay': {
      const title = `No longer lost: this is ${facts.knownAs}`;
      return { title, players: title };
    }
    case 'journeyEnded':
      return facts.believed
        ? { title: `They think they have reached ${facts.believed}`, working: `They are in ${facts.where}` }
        : { title: `Journey’s end: ${facts.where}` };
    case 'daySpent': {
      const owed = facts.owed > 0 ? `, with ${sayDuration(facts.owed)} still to cross` : '';
      return { title: 'The day’s travel is done', working: `In ${facts.where}${owed}. Camp, or push on` };
    }
  }
}

export function sayTravel(facts: TravelFacts): Happening {
  return { kind: 'travel', facts, text: 'known' in facts ? sayKnown(facts.known) : undefined, ...wordsOf(facts) };
}
