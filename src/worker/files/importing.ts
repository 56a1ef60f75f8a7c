import { type OpenedFiles, openFiles } from '../../formats/files/open';
import { type Choices, type Plan, planImport } from '../../formats/plan';
import { type Preview, previewOf } from '../../formats/preview';
import { readSource, type Source } from '../../formats/source';
import type { Context } from '../campaign/context';

/** Every call brings the files, so that a worker that has been restarted can read them again. */
export interface Reading {
  /** Names this choice of files. */
  id: string;
  /** Pasted text is a file with no name. */
  files: File[];
  choices: Choices;
}

// Each step is kept until a choice that it depends on changes.
let opened: { key: string; files: OpenedFiles } | undefined;
let read: { key: string; source: Source } | undefined;
let planned: { key: string; plan: Plan } | undefined;

/** A browser calls a second download "key (1).csv", and it is still the same file. */
function nameOf(files: readonly File[]): string | undefined {
  const names = files.map(({ name }) => name.replace(/ ?\(\d+\)(?=\.\w+$)/, '').toLowerCase()).sort();
  const name = names.length > 3 ? `${names.slice(0, 2).join(', ')}, … ${names.at(-1)}` : names.join(', ');
  return name || undefined;
}

async function prepare(
  { world, current, progress }: Context,
  { id, files, choices }: Reading,
): Promise<[Plan, Source]> {
  // Other calls may run at each `await`, and one of them may be `forget`.
  const documents = opened?.key === id ? opened.files : await openFiles(files);
  opened = { key: id, files: documents };
  await progress(0.2);
  const style = world.campaign.labelStyle ?? 'plain';
  const sourceKey = JSON.stringify([id, choices.documents, choices.labels, style]);
  const source = read?.key === sourceKey ? read.source : readSource(documents, style, choices);
  read = { key: sourceKey, source };
  const key = JSON.stringify([id, choices, current.saved.id, current.saved.head.revision]);
  if (planned?.key !== key) planned = { key, plan: planImport(source, nameOf(files), world, choices) };
  return [planned.plan, source];
}

export async function preview(context: Context, reading: Reading): Promise<Preview> {
  const [plan, source] = await prepare(context, reading);
  return previewOf(plan, source, context.world);
}

export async function stage(context: Context, reading: Reading): Promise<string> {
  const [{ command }] = await prepare(context, reading);
  return context.current.stage({ type: 'importFile', ...command });
}

export function forget({ current }: Context): void {
  opened = read = planned = current.staged = undefined;
}
