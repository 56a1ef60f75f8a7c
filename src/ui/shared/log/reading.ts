import { useEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../../worker/log/corrections';
import type { LogFilter } from '../../../worker/log/filter';
import type { Bookmark } from '../../../worker/log/slices';
import { ask } from '../session/ask';
import { messageOf } from '../session/send';
import { view } from '../session/view';

export interface Reading<T> {
  found: T | undefined;
  /** How much of the log has been looked through, from 0 to 1, while the reading goes on. */
  share?: number | undefined;
  failure?: string | undefined;
}

/**
 * Follows a reading that takes many calls to the worker, and begins it again when `key` or the campaign changes.
 * A change to the campaign leaves the last finding in place until the new one is whole, so that the page holds still.
 */
export function useReading<T>(key: unknown, read: () => AsyncGenerator<Reading<T>>): Reading<T> {
  const id = JSON.stringify([view.id.value, key]);
  const [reading, setReading] = useState<Reading<T>>({ found: undefined, share: 0 });
  const whole = useRef<string>(undefined);
  // A long search is left to finish first, or every roll made meanwhile would send it back to the start.
  const revision = useRef(0);
  if (!reading.share) revision.current = view.revision.value;

  useEffect(() => {
    let wanted = true;
    async function follow(): Promise<void> {
      for await (const step of read()) {
        if (!wanted) return;
        if (step.share === undefined || whole.current !== id) {
          whole.current = step.share === undefined ? id : undefined;
          setReading(step);
        }
      }
    }
    follow().catch((error: unknown) => {
      if (wanted) setReading({ found: undefined, failure: `The log could not be read. ${messageOf(error)}` });
    });
    return () => {
      wanted = false;
    };
  }, [id, revision.current]);
  return reading;
}

export interface LogPage {
  lines: Line[];
  next: Bookmark | undefined;
}

export async function* readPage(
  filter: LogFilter,
  from: Bookmark | undefined,
  most: number,
): AsyncGenerator<Reading<LogPage>> {
  let page: LogPage = { lines: [], next: from };
  for (;;) {
    const { lines, next, logLength } = await ask('logSlice', {
      filter,
      from: page.next,
      most: most - page.lines.length,
    });
    page = { lines: lines.length > 0 ? [...page.lines, ...lines] : page.lines, next };
    if (!next || page.lines.length >= most) break;
    yield { found: page, share: 1 - next.before / logLength };
  }
  yield { found: page };
}
