import type { LogEvent } from '../../core/records/log';
import { allTables } from '../../core/tables';
import { writeCampaign } from '../../formats/write/campaign';
import { writeHexKey } from '../../formats/write/hex-key';
import { type Audience, writeEvening } from '../../formats/write/log';
import { writeTables } from '../../formats/write/tables';
import { writeTextMapper } from '../../formats/write/text-mapper';
import { type LogEntry, readLog } from '../../storage/log';
import { eventsOfEvening, standing } from '../journal/evenings';
import type { Context } from '../queries/context';

export type Export =
  | { what: 'key' | 'map' | 'tables' }
  | { what: 'campaign'; audience: Audience }
  | { what: 'evening'; audience: Audience; ending?: number | undefined };

const AT_A_TIME = 2000;

export async function write(context: Context, wanted: Export): Promise<string> {
  const { world, desk } = context;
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
      return writeEvening(world, await eventsOfEvening(desk.saved, wanted.ending), wanted.audience);
  }
}

async function wholeLog({ desk, progress }: Context): Promise<LogEvent[]> {
  const { ledger, head } = desk.saved;
  const batches: LogEntry[][] = [];
  for (let from = 0; from < head.logLength; from += AT_A_TIME) {
    batches.push(await readLog(ledger, from, Math.min(from + AT_A_TIME, head.logLength)));
    progress(from / head.logLength);
  }
  return standing(batches.flat());
}
