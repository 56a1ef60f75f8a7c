import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newToken, type Request, refusalOf, sendLatest } from '../session/send';

interface Typing {
  text: string;
  error: string | undefined;
  onInput(event: { currentTarget: { value: string } }): void;
  onBlur(): void;
}

/** Everything typed between entering a field and leaving it. */
interface Edit {
  /** Its commands all carry this token, which makes them one step to undo. */
  burst: string;
  /** The saved value before the first keystroke. */
  original: string;
  text: string;
  /** Gives the error, if the text is refused. */
  saving: Promise<string | undefined>;
}

/**
 * Saves a field as it is typed, as one step to undo. What is typed stays in the field until it is saved and the
 * typist has left, so the cursor never jumps and a refusal loses nothing. `command` may return a message instead.
 * With `allOrNothing`, a refused value also takes back the keystrokes that led up to it: 99 does not leave 9 behind.
 */
export function useTyping(saved: string, command: (text: string) => Request | string, allOrNothing = false): Typing {
  const [draft, setDraft] = useState<{ text: string; error?: string | undefined }>();
  const edit = useRef<Edit>(undefined);

  async function save(text: string, burst: string, ifRefused?: string): Promise<string | undefined> {
    const request = command(text);
    const error = typeof request === 'string' ? request : refusalOf(await sendLatest(request, burst));
    const revert = error && ifRefused !== undefined && edit.current?.text === text ? command(ifRefused) : '';
    if (typeof revert !== 'string') await sendLatest(revert, burst);
    setDraft((now) => (now?.text === text ? { text, error } : now));
    return error;
  }

  const latest = useRef(saved);
  latest.current = saved;
  // Once the field has been left, a new saved value replaces the draft. It may be this edit's, or come from Undo.
  useLayoutEffect(() => {
    if (!edit.current) setDraft(undefined);
  }, [saved]);

  return {
    text: draft?.text ?? saved,
    error: draft?.error,
    onInput({ currentTarget: { value: text } }) {
      const { burst, original } = edit.current ?? { burst: newToken(), original: saved };
      setDraft({ text });
      const saving = Promise.resolve().then(() => save(text, burst, allOrNothing ? original : undefined));
      edit.current = { burst, original, text, saving };
    },
    async onBlur() {
      const ended = edit.current;
      if (!ended) return;
      // The refusal may have been because another tab had saved first, so the text gets one more try.
      const error = (await ended.saving) && (await save(ended.text, ended.burst));
      if (edit.current !== ended) return;
      edit.current = undefined;
      // A saved value that comes from a query arrives a moment after the save, and the draft stays until then.
      if (!error && (latest.current !== ended.original || ended.text === ended.original)) setDraft(undefined);
    },
  };
}
