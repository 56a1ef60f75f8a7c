import { proxy } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import type { Answers, QueryDetails, QueryName } from '../../../worker/queries';
import { toast } from '../../kit/toast';
import { call } from './connection';
import { messageOf } from './send';
import { view } from './view';

/** Asks the worker. It rejects, with a plain message, if the query refuses. */
export function ask<N extends QueryName>(
  name: N,
  details: QueryDetails[N],
  progress?: (share: number) => void,
): Promise<Answers[N]>;
export function ask(name: QueryName, details: QueryDetails[QueryName], progress?: (share: number) => void): unknown {
  return call<unknown>(async (api) => api.ask(name, details, progress && proxy(progress)), progress !== undefined);
}

/** The answer, asked again whenever the details or the campaign change. The last one stands until the next comes. */
export function useQuery<N extends QueryName>(name: N, details: QueryDetails[N]): Answers[N] | undefined {
  const [latest, setLatest] = useState<{ answer: Answers[N] }>();
  useEffect(() => {
    let wanted = true;
    ask(name, details).then(
      (answer) => wanted && setLatest({ answer }),
      (error: unknown) => wanted && toast(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [name, JSON.stringify(details), view.id.value, view.revision.value]);
  return latest?.answer;
}
