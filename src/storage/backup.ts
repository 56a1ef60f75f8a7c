import { promisifyRequest } from 'idb-keyval';
import { refuse } from '../core/common/refusal';
import { ONLY } from '../core/records/kinds';
import { lineOf, type Title } from './backup-lines';
import { type Entry, entriesIn, transact, under } from './database';
import { FORMAT, formatOf } from './head';
import { type Key, keys } from './keys';
import { nameIn } from './library';
import type { SavedCampaign } from './saved-campaign';

const PAGE = 500;

export interface Backup {
  name: string;
  blob: Blob;
  /** Storage could not be read, so the file has every record but only the unsaved end of the log. */
  partial: boolean;
}

/** The file so far. Each page goes into a blob, which the browser may keep on disk. */
class BackupWriter {
  private readonly title: Title = { hexwatch: 'backup', format: FORMAT, name: nameIn(undefined), hexes: 0, tables: 0 };
  private readonly pages: Blob[] = [];
  private entries = 0;

  add(page: readonly Entry[]): void {
    // Pointers into the log are made again from the log.
    const entries = page.filter(
      ({ key, value }) => key[1] !== 'hex-log' && key[1] !== 'amendment' && value !== undefined,
    );
    for (const { key, value } of entries) {
      const [, area, kind, id] = key;
      if (area === 'head') this.title.format = formatOf(value);
      if (area === 'hexes' && value instanceof Object) this.title.hexes += Object.keys(value).length;
      if (area === 'record' && kind === 'table') this.title.tables++;
      if (area === 'record' && kind === 'campaign' && id === ONLY) this.title.name = nameIn(value);
    }
    this.entries += entries.length;
    this.pages.push(new Blob([entries.map(lineOf).join('')]));
  }

  finish(partial: boolean): Backup {
    if (this.entries === 0) refuse('Nothing of this campaign is on this device.');
    const title = JSON.stringify({ ...this.title, exportedAt: new Date().toISOString() });
    const end = JSON.stringify({ hexwatch: 'end', entries: this.entries });
    return { name: this.title.name, blob: new Blob([title, '\n', ...this.pages, end, '\n']), partial };
  }
}

/** One transaction, so that the file is of one moment whatever other tabs do. */
function draftOfStored(
  id: string,
  keeps: (key: Key) => boolean,
  progress: (share: number) => void,
): Promise<BackupWriter> {
  const all = keys.campaign(id);
  const pastPointers = [id, 'hex-log\0'];
  return transact('readonly', async (store) => {
    const draft = new BackupWriter();
    const total = await promisifyRequest(store.count(under(keys.log(id))));
    let done = 0;
    for (let after: Key | undefined; ; ) {
      const page = await entriesIn(store, under(all, after), PAGE);
      draft.add(page.filter(({ key }) => keeps(key)));
      done += page.filter(({ key }) => key[1] === 'log').length;
      progress(done / (total || 1));
      after = page.at(-1)?.key;
      if (!after || page.length < PAGE) return draft;
      if (after[1] === 'hex-log') after = pastPointers;
    }
  });
}

/** Whatever is stored for a campaign, sound or not. It need not be one that will open. */
export async function backUpStored(id: string, progress: (share: number) => void): Promise<Backup> {
  return (await draftOfStored(id, () => true, progress)).finish(false);
}

/** The campaign as this tab has it, unsaved work included. */
export async function backUp(saved: SavedCampaign, progress: (share: number) => void): Promise<Backup> {
  const { id, store, head, whole } = saved;
  const unsaved = [...store.unsaved.values()].filter(({ key }) => key[0] === id);
  const own = [...(whole ? saved.cache.entries() : []), ...unsaved, { key: keys.head(id), value: head }];
  const inMemory = new Map(own.map((entry) => [JSON.stringify(entry.key), entry]));
  // Another tab may have saved since this one last could. What it added is no part of this backup.
  const keeps = (key: Key): boolean =>
    !inMemory.has(JSON.stringify(key)) &&
    !(whole && (key[1] === 'record' || key[1] === 'hexes')) &&
    !(key[1] === 'log' && Number(key[2]) >= head.logLength);

  let draft = new BackupWriter();
  let partial = false;
  try {
    if (unsaved.length === 0) return await backUpStored(id, progress);
    if (store.isStored) draft = await draftOfStored(id, keeps, progress);
  } catch (error) {
    if (!whole) throw error;
    partial = true;
  }
  const entries = [...inMemory.values()];
  for (let at = 0; at < entries.length; at += PAGE) draft.add(entries.slice(at, at + PAGE));
  return draft.finish(partial);
}
