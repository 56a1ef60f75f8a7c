import type { Party } from '../../core/records/party';
import type { Context } from '../campaign/context';

export type PartyLine = Pick<Party, 'id' | 'name' | 'pcs' | 'hex' | 'clock'>;

export const playQueries = {
  parties({ world }: Context): PartyLine[] {
    return world.all('party').map(({ id, name, pcs, hex, clock }) => ({ id, name, pcs, hex, clock }));
  },
};
