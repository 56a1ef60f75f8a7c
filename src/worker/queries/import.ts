import type { Preview } from '../../formats/preview';
import type { Context } from '../campaign/context';
import type { Export } from '../files/exporting';
import type { Reading } from '../files/importing';

export const importQueries = {
  async previewImport(context: Context, reading: Reading): Promise<Preview> {
    return (await import('../files/importing')).preview(context, reading);
  },

  /** Gives the token of the command that imports it. */
  async stageImport(context: Context, reading: Reading): Promise<string> {
    return (await import('../files/importing')).stage(context, reading);
  },

  async forgetImport(context: Context): Promise<void> {
    (await import('../files/importing')).forget(context);
  },

  async exportText(context: Context, wanted: Export): Promise<Blob> {
    return new Blob([await (await import('../files/exporting')).write(context, wanted)]);
  },
};
