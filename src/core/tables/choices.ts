import type { Game } from '../engine/game';

/** Square brackets with no others inside. A `[[link|words]]` and a `[link](address)` are not choices. */
const BRACKETS = /\[\[[^[\]]*\]\]|\[([^[\]]*)\](?!\()/g;
const MOST_NESTING = 5;

/** "A [red|blue] cart" becomes one or the other. A choice inside a choice is made first. */
export function pickChoices(game: Game, written: string): string {
  let text = written;
  for (let depth = 0; depth < MOST_NESTING && text.includes('|'); depth++) {
    text = text.replace(BRACKETS, (all, inner = '') => {
      const options: string[] = inner.split('|');
      return options.length > 1 ? (options[game.pick(options.length) - 1] ?? '').trim() : all;
    });
  }
  return text;
}
