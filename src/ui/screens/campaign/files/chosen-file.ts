import type { Procedure } from '../../../../core/records/procedure';
import type { Preview } from '../../../../formats/preview';
import type { Reading } from '../../../../worker/files/importing';
import type { Answers } from '../../../../worker/queries';
import { ask } from '../../../shared/session/ask';

export type Backup = NonNullable<Answers['describeBackup']>;

/** What has been read, and waits for the referee to tap Import. */
export type Opened = { reading: Reading } & (
  | { file: File; backup: Backup }
  | { procedure: Procedure }
  | { preview: Preview }
);

export async function openFiles(reading: Reading, progress: (share: number) => void): Promise<Opened> {
  const [file, second] = reading.files;
  const procedure = file && !second && (await ask('readProcedure', { file }));
  if (procedure) return { reading, procedure };
  const backup = file && !second && (await ask('describeBackup', { file }, progress));
  return backup ? { reading, file, backup } : { reading, preview: await ask('previewImport', reading, progress) };
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  // A notes program keeps its settings in a hidden folder.
  if (entry.name.startsWith('.')) return [];
  if (isFile(entry)) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = isFolder(entry) ? entry.createReader() : undefined;
  const files: File[] = [];
  // A folder is listed a hundred entries at a time.
  while (reader) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const child of batch) files.push(...(await filesUnder(child)));
  }
  return files;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

/** The files that were dropped, with those inside any dropped folder. Call it before the drop's handler returns. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(dropped)).flat();
}
