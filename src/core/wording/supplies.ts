import { grouped, openPart } from '../common/words';
import type { FactsOf } from '../records/facts';
import type { Happening } from '../records/log';

function sayStock({ left, used, short, low, burns }: FactsOf<'supply'>): string {
  if (left === 0) return burns || short === 0 ? 'none left' : `none left, ${grouped(short)} short`;
  return `${burns ? `${grouped(used)} used up, ` : ''}${low ? 'only ' : ''}${grouped(left)} left`;
}

export function saySupplies(facts: FactsOf<'supply' | 'lightsOut' | 'inTheDark'>): Happening {
  switch (facts.kind) {
    case 'supply': {
      const stock = sayStock(facts);
      const players = `${openPart(facts.name) || 'Supply'}: ${stock}`;
      return { kind: 'warning', facts, title: `${facts.name || 'Supply'}: ${stock}`, players };
    }
    case 'lightsOut':
      return { kind: 'rest', facts, title: 'Lights put out' };
    case 'inTheDark':
      return { kind: 'warning', facts, title: 'The party is in the dark', players: 'Left in the dark' };
  }
}
