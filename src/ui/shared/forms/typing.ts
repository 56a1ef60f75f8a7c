import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newToken, type Request, refusalOf, sendLatest } from '../session/send';

interface Typing {
  text: string;
  error: string | undefined;
  onInput(event: { currentTarget: { value: string } }): void;
  onBlur(): void;
}

/**
 * Saves a field as it is typed, as one step to undo. What is typed stays in the field until it is saved and the
 * typist has left, so the cursor never jumps and a refusal loses nothing. `command` may return a message instead.
 * With `allOrNothing`, a refused value also takes back the keystrokes that led up to it: 99 does not leave 9 behind.
 */
export function useTyping(saved: string, command: (text: string) => Request | string, allOrNothing = false): Typing {
  const [draft, setDraft] = useState<{ text: string; error?: string | undefined }>();
  const run = useRef<{ burst: string; was: string; text: string; saving: Promise<string | undefined> }>(undefined);

  async function save(text: string, burst: string, was: string): Promise<string | undefined> {
    const request = command(text);
    const error = typeof request === 'string' ? request : refusalOf(await sendLatest(request, burst));
    const back = error && allOrNothing && run.current?.text === text ? command(was) : '';
    if (typeof back !== 'string') await sendLatest(back, burst);
    setDraft((now) => (now?.text === text ? { text, error } : now));
    return error;
  }

  const latest = useRef(saved);
  latest.current = saved;
  // A saved value that comes from a query arrives a moment after the save.
  useLayoutEffect(() => {
    if (!run.current) setDraft(undefined);
  }, [saved]);

  return {
    text: draft?.text ?? saved,
    error: draft?.error,
    onInput({ currentTarget: { value: text } }) {
      const { burst, was } = run.current ?? { burst: newToken(), was: saved };
      setDraft({ text });
      run.current = { burst, was, text, saving: Promise.resolve().then(() => save(text, burst, was)) };
    },
    async onBlur() {
      const ended = run.current;
      // A tab that was behind has caught up by now, so a refused value gets one more try.
      if (!ended || ((await ended.saving) && (await save(ended.text, ended.burst, ended.was)))) return;
      if (run.current !== ended) return;
      run.current = undefined;
      if (latest.current !== ended.was || ended.text === ended.was) setDraft(undefined);
    },
  };
}
