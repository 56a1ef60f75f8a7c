import type { Preview } from '../../../../formats/preview';
import type { Reading } from '../../../../worker/files/importing';
import type { Answers } from '../../../../worker/queries';
import { ask } from '../../../shared/session/ask';

export type Backup = NonNullable<Answers['describeBackup']>;

/** A file that has been read, and waits for the referee to tap Import. */
export type Arrival = { reading: Reading } & ({ backup: Backup } | { preview: Preview });

export async function openFile(reading: Reading, progress: (share: number) => void): Promise<Arrival> {
  const backup = await ask('describeBackup', { file: reading.file }, progress);
  return backup ? { reading, backup } : { reading, preview: await ask('previewImport', reading, progress) };
}
