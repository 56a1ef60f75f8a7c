import { useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../../../core/notebook/suggestions';
import { ask } from '../session/ask';
import { completeLink, type OpenLink, openLinkIn } from './caret';

interface Offer {
  link: OpenLink;
  suggestions: Suggestion[];
  chosen: number;
}

export interface Suggesting {
  offer: Offer | undefined;
  /** Call it whenever the text has changed. */
  update(box: HTMLTextAreaElement): void;
  choose(index: number): void;
  close(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Offers hexes and pages while a `[[` is open before the caret. */
export function useSuggestions(): Suggesting {
  const [offer, setOffer] = useState<Offer>();
  const open = useRef<{ box: HTMLTextAreaElement; link: OpenLink; asked: Promise<Suggestion[]> }>(undefined);

  function close(): void {
    open.current = undefined;
    setOffer(undefined);
  }

  async function update(box: HTMLTextAreaElement): Promise<void> {
    const link = openLinkIn(box);
    if (!link) return close();
    const asked = ask('linkSuggestions', { typed: link.typed }).catch(() => []);
    open.current = { box, link, asked };
    const suggestions = await asked;
    if (open.current?.asked === asked) setOffer(suggestions[0] && { link, suggestions, chosen: 0 });
  }

  async function choose(index: number): Promise<void> {
    if (!open.current) return;
    const { box, link, asked } = open.current;
    close();
    // A quick typist's Enter comes before the suggestions for the last letter have.
    const suggestion = (offer?.link === link ? offer.suggestions : await asked)[index];
    if (suggestion) completeLink(box, link, suggestion.target);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
    if (!open.current || ctrlKey || metaKey || altKey || isComposing) return;
    const shown = offer?.link === open.current.link ? offer : undefined;
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    if (!shiftKey && (key === 'Enter' || (key === 'Tab' && offer))) choose(shown?.chosen ?? 0);
    else if (key === 'Escape') close();
    else if (step && offer) {
      const { length } = offer.suggestions;
      setOffer({ ...offer, chosen: (offer.chosen + step + length) % length });
    } else {
      if (/^(Arrow|Home|End|Page)/.test(key)) close();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return { offer, update, choose, close, onKeyDown };
}
