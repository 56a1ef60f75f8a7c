import { refuse } from '../../core/common/refusal';
import { type Document, NOT_UTF8, stemOf, textDocument } from '../text/document';
import { checkSize, ignored, inFile, type Remark, skipped, Unreadable } from '../text/remarks';
import { kindOf, PICTURE, whyUnreadableZip } from './signatures';
import type { Count } from './unpack';

export interface OpenedFiles {
  documents: Document[];
  /** One for each file that could not be read. */
  remarks: Remark[];
}

/** Settings and the like, which a notes program or the system keeps beside the notes. */
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/)/;
/** These are not unpacked from a zip, so that they do not count toward the limit. */
const MEDIA = /\.(?:png|jpe?g|gif|webp|heic|avif|bmp|svg|pdf|mp[34]|ogg|wav)$/i;

/** Turns the chosen files into documents. Each library is loaded when a file first needs it. */
export async function openFiles(files: readonly File[]): Promise<OpenedFiles> {
  const opened: OpenedFiles = { documents: [], remarks: [] };
  let total = 0;
  const count: Count = (bytes) => {
    total += bytes;
    checkSize(total);
  };

  async function orSkipped(name: string, open: () => Promise<void>): Promise<void> {
    try {
      await open();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      opened.remarks.push(...inFile(name, [(error.message === PICTURE ? ignored : skipped)(0, error.message)]));
    }
  }

  async function openZip(zipName: string, bytes: Uint8Array, nested: boolean): Promise<void> {
    const { listZip, unzip } = await import('./unpack');
    const listed = listZip(bytes);
    const why = whyUnreadableZip([...listed.keys()]);
    if (why) throw new Unreadable(why);
    if (listed.has('xl/workbook.xml')) {
      const parts = unzip(bytes, new Map([...listed].filter(([name]) => /\.(?:xml|rels)$/.test(name))), count);
      const { readWorkbook } = await import('./workbook');
      for (const sheet of await readWorkbook(zipName, parts)) opened.documents.push(sheet);
      return;
    }
    if (nested) throw new Unreadable('This is a zip inside a zip. Import it by itself.');
    for (const name of listed.keys()) {
      const why = HIDDEN.test(name)
        ? 'This is a hidden file.'
        : MEDIA.test(name) && 'This is a picture, a PDF or a sound.';
      if (!why) continue;
      listed.delete(name);
      opened.remarks.push(...inFile(name, [ignored(0, why)]));
    }
    for (const [name, file] of unzip(bytes, listed, count)) await orSkipped(name, () => open(name, file, true));
  }

  async function open(name: string, bytes: Uint8Array, nested: boolean): Promise<void> {
    const kind = kindOf(bytes);
    if (kind === 'zip') return openZip(name, bytes, nested);
    if (kind === 'gzip') {
      const { gunzip } = await import('./unpack');
      opened.documents.push(await worldographerDocument(name, gunzip(bytes, count)));
    } else {
      opened.documents.push(textDocument(name, decodeUtf8(bytes)));
    }
  }

  for (const file of files) {
    await orSkipped(file.name, async () => {
      // A picture or a PDF is named for what it is, however large.
      const kind = kindOf(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
      (kind === 'text' ? count : checkSize)(file.size);
      await open(file.name, new Uint8Array(await file.arrayBuffer()), false);
    });
  }
  if (opened.documents.length > 0) return opened;
  const [first] = opened.remarks;
  if (!first) refuse('There is nothing in it to import: it is empty.');
  // Pasted text has no name.
  const { file = '', reason } = first;
  return refuse(files.length === 1 && file === files[0]?.name ? reason : `${file}: ${reason}`);
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable(NOT_UTF8);
  }
}

/** A Worldographer map is UTF-16 XML, with a first byte that gives the order of the bytes. */
async function worldographerDocument(name: string, bytes: Uint8Array): Promise<Document> {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be').decode(bytes);
  if (!/<map\s/.test(text.slice(0, 500))) {
    throw new Unreadable(
      'This is a gzip file, but no Worldographer map. Choose a backup by itself, and unpack anything else first.',
    );
  }
  const { parseXml } = await import('./xml');
  return {
    name,
    title: stemOf(name),
    xml: parseXml(text, 'This Worldographer map is damaged or cut short. Save it again.'),
  };
}
