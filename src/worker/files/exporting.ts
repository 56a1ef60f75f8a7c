import { allTables } from '../../core/tables/tables';
import { writeCampaign } from '../../formats/write/campaign';
import { writeHandout } from '../../formats/write/handout';
import { writeHexKey } from '../../formats/write/hex-key';
import { writeEvening } from '../../formats/write/log';
import { writeTables } from '../../formats/write/tables';
import { writeTextMapper } from '../../formats/write/text-mapper';
import type { Context } from '../campaign/context';
import { eventsOfEvening, standing } from '../log/evenings';
import { type HandoutOf, readHandout } from './handout';
import { forgetLog, wholeLog } from './whole-log';

export type Export = { what: 'key' | 'map' | 'tables' } | (HandoutOf & { audience: 'referee' | 'players' });

export async function write(context: Context, wanted: Export): Promise<string> {
  const { world, current } = context;
  if ('audience' in wanted && wanted.audience === 'players') {
    return writeHandout((await readHandout(context, wanted)).handout);
  }
  switch (wanted.what) {
    case 'key':
      return writeHexKey(world);
    case 'map':
      return writeTextMapper(world);
    case 'tables':
      // With none of the referee's own, the built-in ones are a start to edit.
      return writeTables(world.all('table').length > 0 ? world.all('table') : allTables(world), world);
    case 'campaign':
      return writeCampaign(world, standing(await wholeLog(context).finally(forgetLog)));
    case 'evening':
      return writeEvening(world, await eventsOfEvening(current.saved, wanted.ending));
  }
}
