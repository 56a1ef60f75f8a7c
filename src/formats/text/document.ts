import type { TNode } from 'txml/txml';
import { Unreadable } from './remarks';
import type { Row } from './sheet';

/** One thing to read: a file, a file in a zip, or a sheet of a workbook. It has text, rows or XML. */
export interface Document {
  /** "Hexes/0304.md", or "campaign.xlsx: Key". */
  name: string;
  /** For a table or page that has no other name. */
  title: string;
  /** The referee named this sheet, so its only table takes that name. */
  namesItsTable?: boolean;
  text?: string;
  rows?: Row[];
  xml?: TNode;
}

export const NOT_UTF8 =
  'This file is not UTF-8 text. Save it as UTF-8 (from a spreadsheet, as “CSV UTF-8”), or choose the .xlsx workbook itself.';

/** The file's name without its folder or ending. */
export function stemOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).replace(/\.[a-z]\w{0,7}$/i, '');
}

/** Pasted text has no name. */
export function textDocument(name: string, raw: string): Document {
  if (raw.includes('\0')) throw new Unreadable(NOT_UTF8);
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (/^\s*(?:<\?xml|<!doctype|<html|<svg|<table|\{\\rtf)/i.test(text.slice(0, 200))) {
    throw new Unreadable(
      'This is a web page, XML or a formatted document. Copy the table or key out of it, and paste that.',
    );
  }
  return { name, title: stemOf(name).replace(/[-_]+/g, ' ').trim() || 'Pasted table', text };
}
