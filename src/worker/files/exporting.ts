import type { LogEvent } from '../../core/records/log';
import { allTables } from '../../core/tables/tables';
import { writeCampaign } from '../../formats/write/campaign';
import { writeHexKey } from '../../formats/write/hex-key';
import { type Audience, writeEvening } from '../../formats/write/log';
import { writeTables } from '../../formats/write/tables';
import { writeTextMapper } from '../../formats/write/text-mapper';
import { type LogEntry, readLog } from '../../storage/log';
import type { Context } from '../campaign/context';
import { eventsOfEvening, standing } from '../log/evenings';

export type Export =
  | { what: 'key' | 'map' | 'tables' }
  | { what: 'campaign'; audience: Audience }
  | { what: 'evening'; audience: Audience; ending?: number | undefined };

const AT_A_TIME = 2000;

export async function write(context: Context, wanted: Export): Promise<string> {
  const { world, current } = context;
  switch (wanted.what) {
    case 'key':
      return writeHexKey(world.all('hex'));
    case 'map':
      return writeTextMapper(world);
    case 'tables':
      // With none of the referee's own, the built-in ones are a start to edit.
      return writeTables(world.all('table').length > 0 ? world.all('table') : allTables(world));
    case 'campaign':
      return writeCampaign(world, await wholeLog(context), wanted.audience);
    case 'evening':
      return writeEvening(world, await eventsOfEvening(current.saved, wanted.ending), wanted.audience);
  }
}

async function wholeLog({ current, progress }: Context): Promise<LogEvent[]> {
  const { store, head } = current.saved;
  const batches: LogEntry[][] = [];
  for (let from = 0; from < head.logLength; from += AT_A_TIME) {
    batches.push(await readLog(store, from, Math.min(from + AT_A_TIME, head.logLength)));
    progress(from / head.logLength);
  }
  return standing(batches.flat());
}
