import { refuse } from '../../core/common/refusal';
import type { Answers } from '../../core/merge/campaigns';
import { StaleError } from '../../storage/buffered-store';
import { type Comparison, compare } from '../../storage/merge/compare';
import { type MergePreview, merge, previewMerge, refuseOutdated } from '../../storage/merge/merge';
import type { Progress } from '../../storage/progress';
import type { SavedCampaign } from '../../storage/saved-campaign';
import type { OpenCampaign } from './open-campaign';
import { openSaved } from './opening';
import { randomId } from './random';
import { builtInTables } from './whole-game';

// Loaded only when a backup of a campaign that is already here has been chosen.

export interface MergeCommand {
  type: 'merge';
  campaign: string;
  file: Blob;
  /** From the preview. */
  token: string;
  revision: number;
  answers: Answers;
}

export type Previewed = MergePreview & Pick<MergeCommand, 'token' | 'revision'>;

/** Kept from the preview, so that the merge need not read the file and the log again. */
let previewed: { token: string; comparison: Comparison } | undefined;

export function forgetPreview(): void {
  previewed = undefined;
}

async function wholeCampaign(id: string, open: OpenCampaign | undefined): Promise<SavedCampaign> {
  if (open?.saved.id === id) await open.catchUp();
  const saved = open?.saved.id === id ? open.saved : await openSaved(id);
  await saved.readAll();
  return saved;
}

export async function preview(
  open: OpenCampaign | undefined,
  { campaign, file }: Pick<MergeCommand, 'campaign' | 'file'>,
  progress: Progress,
): Promise<Previewed> {
  const saved = await wholeCampaign(campaign, open);
  const comparison = await compare(saved, file, progress);
  const { revision } = comparison.heads.ours;
  if (saved.head.revision !== revision) return preview(open, { campaign, file }, progress);
  previewed = { token: randomId(), comparison };
  return { ...previewMerge(comparison, builtInTables), token: previewed.token, revision };
}

export async function runMerge(
  id: string,
  { campaign, file, token, revision, answers }: MergeCommand,
  open: OpenCampaign | undefined,
  progress: Progress,
): Promise<void> {
  const saved = await wholeCampaign(campaign, open);
  if (saved.head.commands.includes(id)) return;
  if (saved.head.revision !== revision) refuseOutdated();
  // A worker that has taken the place of a dead one has no preview.
  const comparison = previewed?.token === token ? previewed.comparison : await compare(saved, file, progress);
  try {
    await merge(saved, { command: id, comparison, answers, builtInTables }, progress);
  } catch (error) {
    if (error instanceof StaleError)
      refuse('Another tab changed this campaign, so nothing was merged. Choose the file again.');
    throw error;
  }
  forgetPreview();
}
