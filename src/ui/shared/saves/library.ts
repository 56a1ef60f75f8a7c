import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { ListedCampaign } from '../../../storage/library';
import { ask } from '../session/ask';
import { messageOf } from '../session/send';
import { isOpen, view } from '../session/view';

/** Counts the changes to the list of campaigns, which no revision marks. */
export const libraryChanges = signal(0);

/** The campaigns on this device; or why they could not be listed, which must not look like there being none. */
export function useLibrary(): { campaigns?: ListedCampaign[]; problem?: string } {
  const [state, setState] = useState<ReturnType<typeof useLibrary>>({});
  useEffect(() => {
    ask('campaigns', {}).then(
      (campaigns) => setState({ campaigns }),
      (error: unknown) => setState({ problem: `The campaigns on this device cannot be listed. ${messageOf(error)}` }),
    );
  }, [libraryChanges.value, isOpen.value && `${view.id.value} ${view.notSaved.value}`]);
  return state;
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
