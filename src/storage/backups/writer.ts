import * as v from 'valibot';
import { ONLY } from '../../core/records/kinds';
import { type Entry, valueIn } from '../database';
import { lineageIn } from '../editions';
import { FORMAT, headSchema } from '../head';
import { keyText } from '../keys';
import { nameIn } from '../library';
import { whereaboutsOf } from '../whereabouts';
import { lineOf, type Title } from './lines';

/** `records` are counted and described, and need not be all that the backup will hold. */
export async function titleOf(format: number, records: readonly Entry[]): Promise<Title> {
  const title: Title = { hexwatch: 'backup', format, name: nameIn(undefined), hexes: 0, tables: 0 };
  for (const { key, value } of records) {
    const [, area, kind, id] = key;
    if (area === 'hexes' && value instanceof Object) title.hexes += Object.keys(value).length;
    if (area === 'record' && kind === 'table') title.tables++;
    if (area === 'record' && kind === 'campaign' && id === ONLY) title.name = nameIn(value);
  }
  if (format !== FORMAT) return title;
  const head = valueIn(records, 'head');
  const values = new Map(records.map(({ key, value }) => [keyText(key.slice(1)), value]));
  const whereabouts = await whereaboutsOf('', async (key) => values.get(keyText(key.slice(1))));
  return {
    ...title,
    identity: lineageIn(records)?.identity,
    whereabouts,
    playedAt: v.is(headSchema, head) ? head.changedAt : undefined,
  };
}

/** Compresses a backup's lines as they are added. */
export class BackupWriter {
  private readonly input: WritableStreamDefaultWriter<BufferSource>;
  private readonly output: Promise<Blob>;
  private entries = 0;

  constructor(readonly title: Title) {
    const { readable, writable } = new CompressionStream('gzip');
    this.input = writable.getWriter();
    this.output = new Response(readable).blob();
    void this.write(`${JSON.stringify({ ...this.title, exportedAt: new Date().toISOString() })}\n`);
  }

  async add(entries: readonly Entry[]): Promise<void> {
    this.entries += entries.length;
    if (entries.length > 0) await this.write(entries.map(lineOf).join(''));
  }

  async finish(): Promise<Blob> {
    await this.write(`${JSON.stringify({ hexwatch: 'end', entries: this.entries })}\n`);
    await this.input.close();
    return this.output;
  }

  private write(text: string): Promise<void> {
    return this.input.write(new TextEncoder().encode(text));
  }
}
