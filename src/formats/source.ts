import { replaceLinks } from '../core/common/link-syntax';
import { Refusal, refuse } from '../core/common/refusal';
import type { HexLabel } from '../core/geometry/hex';
import { type LabelStyle, readLabel } from '../core/geometry/label-style';
import type { IncomingPage } from '../core/hexes/incoming';
import type { OpenedFiles } from './files/open';
import { type FoundMap, joinMaps } from './map/found-map';
import { guessLabels, type LabelReading, labelReader } from './map/key-labels';
import { type Fit, isUnsure, READERS, type ReaderId, rankReaders } from './readers';
import { type Input, inputOf } from './readers/input';
import type { Contents, ReaderOptions } from './readers/reader';
import type { TableDraft } from './tables/drafts';
import { markMatrices } from './tables/matrix';
import { stemOf } from './text/document';
import { checkTableCount, ignored, inFile, type Remark, skipped, Unreadable } from './text/remarks';
import { FORMULA_ERROR, failedFormulas } from './text/sheet';
import { keyOf } from './text/words';

export interface DocumentChoices extends ReaderOptions {
  reader?: ReaderId | undefined;
}

/** The referee's corrections to how the files are read. */
export interface ReadingChoices {
  /** By the document's place among those of the import. */
  documents?: Record<number, DocumentChoices>;
  labels?: LabelReading | undefined;
}

/** One document, as its reader found it. */
export interface ReadDocument extends Contents {
  name: string;
  /** The name again, if remarks need it to tell this document from others. */
  file: string | undefined;
  /** The numbers of its lines that are not blank. */
  lines: number[];
  fits: Fit[];
  reader: ReaderId | undefined;
  /** The referee should be asked which reader is right. */
  unsure: boolean;
}

/** All that the files hold, before it is set against the campaign. */
export interface Source {
  documents: ReadDocument[];
  map: FoundMap;
  /** Set if the labels were written by a person. */
  labels: LabelReading | undefined;
  drafts: TableDraft[];
  pages: IncomingPage[];
  remarks: Remark[];
}

/** Reads each document with the reader that fits it best. `style` is the campaign's. */
export function readSource(opened: OpenedFiles, style: LabelStyle, choices: ReadingChoices = {}): Source {
  const { length } = opened.documents;
  const several = length + opened.remarks.length > 1;
  if (!several && opened.documents[0]?.text?.trim() === '') refuse('There is nothing in it to import: it is empty.');
  const documents = opened.documents.map((document, index) => {
    const input = inputOf(document, several);
    return readDocument(input, several ? input.name : undefined, choices.documents?.[index] ?? {});
  });

  const written = documents.flatMap(({ key }) => key?.labels ?? []).filter(Boolean);
  const labels = written.length > 0 ? (choices.labels ?? guessLabels(written, style)) : undefined;
  const labelOfCell = labelReader(written, labels ?? { style });
  const hexOfNote = new Map<string, HexLabel>();
  const maps = documents.flatMap(({ name, file, reader, map, key }) => {
    const found = map ?? key?.read(labelOfCell);
    if (!found) return [];
    if (reader === 'hexNote' && found.hexes[0]) hexOfNote.set(keyOf(stemOf(name)), found.hexes[0].label);
    for (const hex of found.hexes) hex.file = file;
    return { ...found, remarks: inFile(file, found.remarks) };
  });

  const map = joinMaps(maps);
  const relink = (text: string): string => withHexLinks(text, hexOfNote, labels?.style ?? style);
  for (const hex of map.hexes) hex.notes = hex.notes.map(relink);
  const pages = documents
    .flatMap((each) => each.pages ?? [])
    .map((page) => ({ ...page, paragraphs: page.paragraphs.map(relink) }));
  const drafts = documents.flatMap((each) => each.drafts ?? []);
  checkTableCount(drafts.length);
  markMatrices(drafts);
  const remarks = [...opened.remarks, ...documents.flatMap(({ file, remarks = [] }) => inFile(file, remarks))];
  return { documents, map, labels, drafts, pages, remarks };
}

function readDocument(input: Input, file: string | undefined, choices: DocumentChoices): ReadDocument {
  const fits = rankReaders(input);
  const reader = fits.find(({ id }) => id === choices.reader)?.id ?? fits[0]?.id;
  const contents = reader ? contentsOf(reader, input, file, choices) : {};
  const { frontMatter } = input;
  const remarks = [...(contents.remarks ?? [])];
  // A text is split into cells again only if that could find something.
  const mayHaveErrors = input.isSheet && (!input.text || FORMULA_ERROR.test(input.text));
  for (const remark of mayHaveErrors ? failedFormulas(input.sheet().rows) : []) remarks.push(remark);
  if (frontMatter && reader !== 'hexNote' && reader !== 'page') {
    remarks.push(ignored(frontMatter.line, 'This is front matter.', frontMatter.lastLine));
  }
  for (const draft of contents.drafts ?? []) Object.assign(draft, { file, fallbackTitle: input.title });
  const lines = input.text
    ? input.lines.flatMap((line, at) => (line.trim() ? at + 1 : []))
    : input.sheet().rows.map(({ line }) => line);
  return { ...contents, name: input.name, file, lines, fits, reader, unsure: isUnsure(fits), remarks };
}

function contentsOf(reader: ReaderId, input: Input, file: string | undefined, options: ReaderOptions): Contents {
  try {
    return READERS[reader].read(input, options);
  } catch (error) {
    if (!file || !(error instanceof Refusal)) throw error;
    return error instanceof Unreadable ? { remarks: [skipped(0, error.message)] } : refuse(`${file}: ${error.message}`);
  }
}

/** A link to a hex's note leads to that hex: `[[Eel Mere]]` becomes `[[0305|Eel Mere]]`. */
function withHexLinks(text: string, hexOfNote: ReadonlyMap<string, HexLabel>, style: LabelStyle): string {
  if (!text.includes('[[')) return text;
  return replaceLinks(text, ({ target, words }, typed) => {
    const [name = ''] = target.slice(target.lastIndexOf('/') + 1).split('#');
    const label = hexOfNote.get(keyOf(name)) ?? readLabel(name, style);
    // A stored label reads the same in every style, unless it has a minus.
    if (!label || label === target || label.includes('-')) return typed;
    const shown = words ?? (readLabel(name, style) ? undefined : name);
    return shown ? `[[${label}|${shown}]]` : `[[${label}]]`;
  });
}
