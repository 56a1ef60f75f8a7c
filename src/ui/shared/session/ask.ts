import { computed, signal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Answers, QueryDetails, QueryName } from '../../../worker/queries';
import { toast } from '../../kit/toast';
import { call } from './connection';
import { messageOf } from './send';
import { outsideChanges } from './tabs';
import { isOpen, view } from './view';

/** Asks the worker once, for a tap. It rejects, with a plain message, if the query refuses or `signal` cancels it. */
export function ask<N extends QueryName>(
  name: N,
  details: QueryDetails[N],
  onProgress?: (share: number) => void,
  signal?: AbortSignal,
): Promise<Answers[N]>;
export function ask(
  name: QueryName,
  details: QueryDetails[QueryName],
  onProgress?: (share: number) => void,
  signal?: AbortSignal,
): unknown {
  return call((api, number) => api.ask(number, name, details), { onProgress, signal, long: onProgress !== undefined });
}

export interface QueryState<T> {
  /** The latest answer, which stands until the next one comes. */
  answer?: T | undefined;
  /** How far a long query has got, from 0 to 1, while it runs. */
  share?: number | undefined;
  /** Why the latest try failed, if it did. */
  problem?: string | undefined;
}

/** Typing has paused once this long has passed without a keystroke being saved. */
const PAUSE_MS = 400;
const TEXT_FIELDS = 'textarea, input:not([type], [inputmode])';

const revision = computed(() => isOpen.value && view.revision.value);

/** The revision, but while text is being typed it waits for a pause. */
const settledRevision = signal(revision.peek());
let pause: number | undefined;

revision.subscribe((latest) => {
  clearTimeout(pause);
  if (document.activeElement?.matches(TEXT_FIELDS))
    pause = setTimeout(() => (settledRevision.value = latest), PAUSE_MS);
  else settledRevision.value = latest;
});

/** Given as a function, they are worked out each time that the query is asked, and a change in them asks nothing. */
type Details<N extends QueryName> = QueryDetails[N] | (() => QueryDetails[N]);

function isFunction<N extends QueryName>(details: Details<N>): details is () => QueryDetails[N] {
  return typeof details === 'function';
}

/**
 * Follows a query. New details cancel a run that is under way. A change to the campaign lets the run finish and then
 * asks again, or every roll would send a long search back to its start.
 */
export function useQueryState<N extends QueryName>(
  name: N,
  details: Details<N>,
  follows = revision,
): QueryState<Answers[N]> {
  const [state, setState] = useState<QueryState<Answers[N]>>({});
  const latest = useRef(details);
  latest.current = details;
  const run = useMemo(
    () => ({ controller: new AbortController(), busy: false, outdated: false }),
    [name, JSON.stringify(details), isOpen.value && view.id.value],
  );

  async function refresh(): Promise<void> {
    const { signal } = run.controller;
    const update = (change: QueryState<Answers[N]>): unknown =>
      signal.aborted || setState(({ answer }) => ({ answer, ...change }));
    run.outdated = true;
    if (run.busy) return;
    run.busy = true;
    while (run.outdated && !signal.aborted) {
      run.outdated = false;
      const now = latest.current;
      await ask(name, isFunction(now) ? now() : now, (share) => update({ share }), signal).then(
        (answer) => update({ answer }),
        (error: unknown) => update({ problem: messageOf(error) }),
      );
    }
    run.busy = false;
  }

  useEffect(() => () => run.controller.abort(), [run]);
  useEffect(() => void refresh(), [run, follows.value, outsideChanges.value]);
  return state;
}

/** The answer of `useQueryState`, for a screen that has no place of its own for a problem. That is shown in a toast. */
export function useQuery<N extends QueryName>(
  name: N,
  details: Details<N>,
  follows = revision,
): Answers[N] | undefined {
  const { answer, problem } = useQueryState(name, details, follows);
  useEffect(() => {
    if (problem) toast(problem);
  }, [problem]);
  return answer;
}

/** `useQuery`, for one that looks at every hex or page. It is not asked again at each keystroke, but at the next pause. */
export function useSettledQuery<N extends QueryName>(name: N, details: Details<N>): Answers[N] | undefined {
  return useQuery(name, details, settledRevision);
}

/** A signal that aborts as the component goes, so that closing a sheet cancels the job that it began. */
export function useUnmountSignal(): AbortSignal {
  const controller = useMemo(() => new AbortController(), []);
  useEffect(() => () => controller.abort(), []);
  return controller.signal;
}
