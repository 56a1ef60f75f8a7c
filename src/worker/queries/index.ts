import type { Context } from '../campaign/context';
import { libraryQueries } from './campaign';
import { importQueries } from './import';
import { logQueries } from './log';
import { mapQueries } from './map';
import { notebookQueries } from './notebook';
import { oddsQueries } from './odds';
import { playQueries } from './play';
import { playerQueries } from './player';
import { procedureQueries } from './procedure';
import { tableQueries } from './table';
import { worksheetQueries } from './worksheet';

const queries = {
  ...playQueries,
  ...tableQueries,
  ...worksheetQueries,
  ...mapQueries,
  ...playerQueries,
  ...importQueries,
  ...oddsQueries,
  ...notebookQueries,
  ...procedureQueries,
  ...logQueries,
  ...libraryQueries,
};

export type QueryName = keyof typeof queries;

export type QueryDetails = {
  [N in QueryName]: (typeof queries)[N] extends (context: Context, details: infer D) => unknown ? D : never;
};

export type Answers = { [N in QueryName]: Awaited<ReturnType<(typeof queries)[N]>> };

const answerers: {
  [N in QueryName]: (context: Context, details: QueryDetails[N]) => Answers[N] | Promise<Answers[N]>;
} = queries;

/** These need no open campaign. */
export function isLibraryQuery(name: QueryName): boolean {
  return name in libraryQueries;
}

export async function answer<N extends QueryName>(
  context: Context,
  name: N,
  details: QueryDetails[N],
): Promise<Answers[N]> {
  return answerers[name](context, details);
}
