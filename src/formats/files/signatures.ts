import { Unreadable } from '../text/remarks';

// The first bytes of a file say what it is, whatever it is called.

const COPY_IT = 'Copy the key or table out of it, and paste that.';
export const PICTURE = 'This is a picture. To put it under the grid, add it from Map.';

const UNREADABLE: [RegExp, string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[\s\S]{4}WEBP|II\*\0|MM\0\*|BM[\s\S]{4}\0{4}|\0[\s\S]{3}ftyp(?:hei|mif|avi))/,
    PICTURE,
  ],
  [/^%PDF/, `This is a PDF. ${COPY_IT}`],
  [
    /^\xd0\xcf.\xe0/,
    'This is an old .xls or Word .doc file, or a workbook with a password. Save a workbook as .xlsx without one; from Word, copy the text and paste it.',
  ],
  [/^(?:Rar!|7z\xbc\xaf)/, 'This is a RAR or 7z archive. Unpack it and choose its files, or make a zip of them.'],
];

/** Refuses a kind of file that has no reader. */
export function kindOf(bytes: Uint8Array): 'zip' | 'gzip' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const why = UNREADABLE.find(([pattern]) => pattern.test(start))?.[1];
  if (why) throw new Unreadable(why);
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  return start.startsWith('\x1f\x8b') ? 'gzip' : 'text';
}

/** Many programs save a zip. The names inside say which did. */
export function whyUnreadableZip(names: readonly string[]): string | undefined {
  const has = (name: string): boolean => names.includes(name);
  if (has('word/document.xml')) return `This is a Word file. ${COPY_IT}`;
  if (has('ppt/presentation.xml')) return `This is a PowerPoint file. ${COPY_IT}`;
  if (has('mimetype') && has('content.xml'))
    return `This is an OpenDocument file. Save a spreadsheet as .xlsx. ${COPY_IT}`;
  if (has('xl/workbook.bin') || has('Index/Document.iwa'))
    return 'This is an .xlsb, Numbers or Pages file. Export it as .xlsx or text.';
  return undefined;
}
