import { sentence, splitSecret } from '../common/words';

/**
 * Joins a row's own words and the results of its calls, in order. A result's `Referee:` part moves to the end, so that
 * it hides nothing that the row goes on to say. All that follows the row's own `Referee:` stays secret.
 */
export function joinParts(parts: readonly { text: string; called: boolean }[]): string {
  if (!parts.some(({ text, called }) => called && hasSecret(text))) return parts.map(({ text }) => text).join('');
  const ownSecret = parts.findIndex(({ text, called }) => !called && hasSecret(text));
  const open = ownSecret < 0 ? parts : parts.slice(0, ownSecret);
  const secrets: string[] = [];
  const texts = parts.map(({ text }, index) => {
    if (index >= open.length || !hasSecret(text)) return text;
    const following = parts.slice(index + 1).map((part) => part.text);
    if (secrets.length === 0 && following.every((later) => later.trim() === '')) return text;
    const { seen, notes } = splitSecret(text);
    secrets.push(notes);
    return beforeMore(seen, following.join(''));
  });
  if (secrets.length === 0) return texts.join('');
  const { seen, notes } = splitSecret(texts.join(''));
  const hidden = [...secrets, notes].filter(Boolean).map(sentence).join(' ');
  return [seen && sentence(seen), hidden && `Referee: ${hidden}`].filter(Boolean).join(' ');
}

function hasSecret(text: string): boolean {
  return splitSecret(text).seen !== text.trim();
}

/** A result's open words lose their full stop if the row carries the sentence on. */
function beforeMore(seen: string, following: string): string {
  const words = seen.replace(/[\s.,;:–—-]+$/, '');
  return words && /^\s*\p{Lu}/u.test(following) ? sentence(words) : words;
}
