import { plainText } from '../tables/inline';
import { isOnlyTerrain, nearestLand } from '../text/terrain-words';
import type { FoundHex } from './found-map';

// One hex written as prose, whether under a heading in a key or in a note of its own.

/** A label at the start of a title. `sure` is set if it could hardly be a year, a section's number or a roll. */
export interface LabelledTitle {
  written: string;
  sure: boolean;
  rest: string;
}

const TITLE =
  /^(hex(?:agon)?[\s:#_-]{0,3})?[#[(]{0,2}(-?\d\d-?\d\d|\d{1,3}[.\-–]\d{1,3}|-?\d{2,6}\.-?\d{2,6}|[a-z]{1,2}\d{1,3}|\d{1,3}(?:, ?\d{1,3})?)[\])]{0,2}(?=$|[\s:_–—]|[.,-](?!\d))/i;
const TERRAIN_LINE = /^\s*(?:[-*+]\s+)?[*_]{0,3}(?:terrain|biome)[*_]{0,3}\s?::?[*_]{0,3}(.*)$/i;
const LEADING_WORDS =
  /^\s*[*_([]{0,3}([\p{L} /]{3,40})(?:[*_]{0,3}[.:)\]][*_.:]{0,3}|[*_]{1,3}\s[-–—]|\s[-–—]|[*_]{0,3}$)(?=\s|$)/u;

export function labelledTitle(title: string): LabelledTitle | undefined {
  const [whole, hex, written] = TITLE.exec(title) ?? [];
  if (!whole || !written) return undefined;
  // A small number, or "1.2", numbers a section unless "Hex" comes before it.
  if (!hex && /^\d{1,3}(?:, ?\d+)?$|^\d+\D\d$|^\d[-–]\d+$/.test(written)) return undefined;
  const rest = title.slice(whole.length).replace(/^[\s.,:_|–—-]+/, '');
  return { written, sure: Boolean(hex) || /^0\d{3}$|^\d\d\.\d\d$/.test(written), rest };
}

/** "Old Mill (Forest)", "Forest: Old Mill" or only one of the two. */
export function nameAndTerrain(title: string): { name: string; terrain?: string } {
  const text = title.trim().replace(/[.:]$/, '');
  if (text.length > 200) return { name: text };
  if (isOnlyTerrain(text)) return { name: '', terrain: text.replace(/^[([]|[)\]]$/g, '') };
  const [bracketed, inside = ''] = /[([]([^()[\]]{1,40})[)\]]/.exec(text) ?? [];
  if (bracketed && nearestLand(inside)) {
    return {
      name: text
        .replace(bracketed, '')
        .replace(/^[\s:–—-]+/, '')
        .replace(/\s+/g, ' ')
        .trim(),
      terrain: inside.trim(),
    };
  }
  const [, first = '', afterFirst] = /^([^,:|–—]+?)(?:\s+-\s|\s*[,:|–—])\s*(.+)$/.exec(text) ?? [];
  if (afterFirst && isOnlyTerrain(first)) return { name: afterFirst, terrain: first };
  const [, beforeLast, last = ''] = /^(.*\S)(?:\s+-\s|\s*[,:|–—])\s*([^,:|–—]+)$/.exec(text) ?? [];
  return beforeLast && isOnlyTerrain(last) ? { name: beforeLast, terrain: last } : { name: text };
}

export function paragraphsOf(lines: readonly string[]): string[] {
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return text
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim())
    .filter((paragraph) => paragraph && !/^(?:-{3,}|\*{3,}|_{3,}|={3,})$/.test(paragraph));
}

/** Takes the terrain from a `Terrain:` line or a leading terrain word. All else is the hex's notes, as it was written. */
export function addProse(hex: FoundHex, body: readonly string[]): void {
  const lines = [...body];
  const stated = lines.findIndex((line) => TERRAIN_LINE.test(line));
  const first = lines.findIndex((line) => line.trim());
  const [leading, words = ''] = LEADING_WORDS.exec(lines[first] ?? '') ?? [];
  // A `Terrain:` line says more than a word in the title, which may only be the name of a place.
  if (stated >= 0) {
    const terrain = plainText(TERRAIN_LINE.exec(lines[stated] ?? '')?.[1] ?? '')
      .trim()
      .replace(/\.$/, '');
    const differs = hex.terrain && nearestLand(hex.terrain) !== nearestLand(terrain);
    if (differs && !hex.name) [hex.name, hex.terrain] = [hex.terrain ?? '', undefined];
    if (terrain && (!hex.terrain || hex.terrain.toLowerCase() === terrain.toLowerCase())) {
      hex.terrain = terrain;
      lines.splice(stated, 1);
    }
  } else if (leading && !hex.terrain && isOnlyTerrain(words)) {
    hex.terrain = words.trim();
    lines[first] = lines[first]?.slice(leading.length) ?? '';
  }
  for (const paragraph of paragraphsOf(lines)) hex.notes.push(paragraph);
}
