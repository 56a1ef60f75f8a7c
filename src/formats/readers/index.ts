import { foundry } from './foundry';
import { hexDescribe } from './hex-describe';
import { hexKey } from './hex-key';
import type { Input } from './input';
import { hexNote, page } from './notes';
import { proseKey } from './prose-key';
import { tables } from './tables';
import { terrainGrid } from './terrain-grid';
import { textMapper } from './text-mapper';
import { worldographer } from './worldographer';

/** A tie goes to the earlier. */
export const READERS = {
  worldographer,
  foundry,
  hexKey,
  hexNote,
  hexDescribe,
  textMapper,
  terrainGrid,
  proseKey,
  tables,
  page,
};

export type ReaderId = keyof typeof READERS;

export interface Fit {
  id: ReaderId;
  fit: number;
}

const IDS = Object.keys(READERS).filter((id): id is ReaderId => id in READERS);
/** Two fits nearer than this are both plausible. */
const CLOSE = 0.18;

/** The readers that could read it, the best first. */
export function rankReaders(input: Input): Fit[] {
  const fits = IDS.map((id) => ({ id, fit: READERS[id].fit(input) }));
  return fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
}

/** Whether another reader fits almost as well as the best, or hexes were found on little evidence. */
export function isUnsure([best, ...others]: readonly Fit[]): boolean {
  // A page loses nothing, and a note that is all tables is read as those, so neither needs a question.
  if (!best || best.fit >= 0.9 || best.id === 'page') return false;
  if (best.id !== 'tables' && best.fit < 0.6) return others.length > 0;
  const second = others.find(({ id }) => id !== 'page' || best.id !== 'tables');
  return second !== undefined && second.fit > 0.3 && best.fit - second.fit < CLOSE;
}
