import { ONLY } from '../../core/records/kinds';
import type { Entry } from '../database';
import { nameIn } from '../library';
import { lineOf, type Title } from './lines';

function titleOf(format: number, records: readonly Entry[]): Title {
  const title: Title = { hexwatch: 'backup', format, name: nameIn(undefined), hexes: 0, tables: 0 };
  for (const { key, value } of records) {
    const [, area, kind, id] = key;
    if (area === 'hexes' && value instanceof Object) title.hexes += Object.keys(value).length;
    if (area === 'record' && kind === 'table') title.tables++;
    if (area === 'record' && kind === 'campaign' && id === ONLY) title.name = nameIn(value);
  }
  return title;
}

/** Compresses a backup's lines as they are added. */
export class BackupWriter {
  readonly title: Title;
  private readonly input: WritableStreamDefaultWriter<BufferSource>;
  private readonly output: Promise<Blob>;
  private entries = 0;

  /** `records` are counted for the title, but not added. */
  constructor(format: number, records: readonly Entry[]) {
    const { readable, writable } = new CompressionStream('gzip');
    this.title = titleOf(format, records);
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
