import { readSlice, type Slice, type SliceWanted } from '../journal/slices';
import type { Context } from './context';

export const journalQueries = {
  logSlice({ desk }: Context, wanted: SliceWanted): Promise<Slice> {
    return readSlice(desk.saved, wanted);
  },
};
