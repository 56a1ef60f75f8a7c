import { counted } from '../../../core/common/words';
import type { DescribedCampaign } from '../../../worker/queries/campaign';
import { useQueryState } from '../session/ask';

/** The campaigns on this device; or why they could not be listed, which must not look like there being none. */
export function useLibrary(): { campaigns?: DescribedCampaign[] | undefined; problem?: string } {
  const { answer, problem } = useQueryState('campaigns', {});
  return problem ? { problem: `The campaigns on this device cannot be listed. ${problem}` } : { campaigns: answer };
}

export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${counted(minutes, 'minute')} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 24 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}

export function dated(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
