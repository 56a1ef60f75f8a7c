import { type Remote, wrap } from 'comlink';
import type { Api } from '../../worker/api';

const worker = wrap<Api>(new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' }));

export function call<T>(use: (api: Remote<Api>) => Promise<T>): Promise<T> {
  return use(worker);
}
