import { openPart } from '../common/words';
import type { FactsOf } from '../records/facts';
import type { Happening } from '../records/log';
import { formatDuration } from '../time/clock';
import { quietLine, sayChecks } from './checks';
import { sayDuration } from './time';

export function sayActivity(facts: FactsOf<'explored' | 'camped' | 'rested' | 'worked' | 'watchSpent'>): Happening {
  switch (facts.kind) {
    case 'explored': {
      const title = `Explored ${formatDuration(facts.minutes)}`;
      const working = quietLine(`${sayDuration(facts.minutes)} exploring`, sayChecks(facts.checks));
      return { kind: 'explore', facts, title, working, players: title };
    }
    case 'camped':
      return {
        kind: 'rest',
        facts,
        title: 'Made camp',
        working: quietLine('a night in camp', sayChecks(facts.checks)),
      };
    case 'rested': {
      const length = `${formatDuration(facts.minutes)}${facts.finished === 'inParts' ? ' in all' : ''}`;
      const title = `Rested ${facts.finished === 'night' ? 'until dawn' : length}`;
      return { kind: 'rest', facts, title, players: title };
    }
    case 'worked': {
      const length = sayDuration(facts.minutes);
      if (!facts.finished)
        return { kind: 'explore', facts, title: `${facts.name} broken off`, working: `After ${length}` };
      const players = `${openPart(facts.name) || 'At work'}, for ${length}`;
      return { kind: 'explore', facts, title: facts.name, working: `${length} spent`, players };
    }
    case 'watchSpent':
      return facts.finished
        ? {
            kind: 'passed',
            facts,
            title: 'Watch spent',
            working: `${sayDuration(facts.minutes)}, counted as searching`,
          }
        : { kind: 'search', facts, title: 'Watch broken off', working: `After ${sayDuration(facts.minutes)}` };
  }
}
