import { type Choices, type Plan, planImport } from '../../formats/plan';
import { type Preview, previewOf } from '../../formats/preview';
import { decode, readSource, type Source } from '../../formats/source';
import type { Context } from '../campaign/context';

/** Every call brings the file, so that a worker that has been restarted can read it again. */
export interface Reading {
  /** Names this choice of a file. */
  id: string;
  file: Blob;
  /** For a table that has no other name. */
  name: string;
  choices: Choices;
}

let read: { key: string; source: Source } | undefined;
let planned: { key: string; plan: Plan } | undefined;

async function prepare(
  { world, current, progress }: Context,
  { id, file, name, choices }: Reading,
): Promise<[Plan, Source]> {
  const sourceKey = `${id} ${choices.readAs}`;
  if (read?.key !== sourceKey) {
    const text = await decode(file);
    await progress(0.1);
    read = { key: sourceKey, source: readSource(text, choices.readAs) };
    await progress(0.6);
  }
  const key = JSON.stringify([id, choices, current.saved.id, current.saved.head.revision]);
  if (planned?.key !== key) planned = { key, plan: planImport(read.source, name, world, choices) };
  await progress(0.9);
  return [planned.plan, read.source];
}

export async function preview(context: Context, reading: Reading): Promise<Preview> {
  const [plan, source] = await prepare(context, reading);
  return previewOf(plan, source, reading.name, context.world);
}

export async function stage(context: Context, reading: Reading): Promise<string> {
  const [{ command }] = await prepare(context, reading);
  return context.current.stage({ type: 'importFile', ...command });
}

export function forget({ current }: Context): void {
  read = planned = current.staged = undefined;
}
