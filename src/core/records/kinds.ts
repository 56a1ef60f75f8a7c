import * as v from 'valibot';
import { type Calendar, calendarSchema } from './calendar';
import { type Campaign, campaignSchema } from './campaign';
import { type Drawing, drawingSchema } from './drawing';
import { type Hex, hexSchema } from './hex';
import { type ImportRecord, importSchema } from './import';
import { type Card, cardSchema } from './log';
import { type Path, type Picture, pathSchema, pictureSchema, type Region, regionSchema } from './map';
import { type Page, pageSchema } from './page';
import { type Party, partySchema } from './party';
import { type Rules, rulesSchema } from './rules';
import { type Drawn, drawnSchema, type Table, tableSchema } from './table';
import { type Tray, traySchema } from './tray';
import { type Weather, weatherSchema } from './weather';

/** The id of a record that a campaign has only one of. */
export const ONLY = '';

/**
 * Everything that a campaign is made of. A hex and its drawing go by the hex's label, a card and a tray by their
 * party's id, weather by the number of its day, and a table and what has been drawn from it by `tableId` of its name.
 */
export interface Records {
  campaign: Campaign;
  rules: Rules;
  calendar: Calendar;
  picture: Picture;
  party: Party;
  card: Card;
  tray: Tray;
  weather: Weather;
  hex: Hex;
  drawing: Drawing;
  region: Region;
  path: Path;
  table: Table;
  drawn: Drawn;
  page: Page;
  /** By the name of the file. */
  import: ImportRecord;
}

export type Kind = keyof Records;

export const schemas: { [K in Kind]: v.GenericSchema<Records[K]> } = {
  campaign: campaignSchema,
  rules: rulesSchema,
  calendar: calendarSchema,
  picture: pictureSchema,
  party: partySchema,
  card: cardSchema,
  tray: traySchema,
  weather: weatherSchema,
  hex: hexSchema,
  drawing: drawingSchema,
  region: regionSchema,
  path: pathSchema,
  table: tableSchema,
  drawn: drawnSchema,
  page: pageSchema,
  import: importSchema,
};

export function isKind(word: unknown): word is Kind {
  return typeof word === 'string' && Object.hasOwn(schemas, word);
}

export const KINDS: Kind[] = Object.keys(schemas).filter(isKind);

/** What is wrong with a record, in plain words, if anything is. */
export function faultIn(kind: Kind, record: unknown): string | undefined {
  return v.safeParse(schemas[kind], record, { abortEarly: true }).issues?.[0].message;
}
