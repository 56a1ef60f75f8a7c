import { signal } from '@preact/signals';
import type { Choice } from '../../../worker/campaign/opening';
import { go } from '../../kit/route';
import { toast } from '../../kit/toast';
import { call } from '../session/connection';
import { allSent, messageOf } from '../session/send';
import { catchUp } from '../session/tabs';
import { applyPatch, isOpen, show, view } from '../session/view';

/** Long enough to draw Play and answer a first roll, before the worker reads the rest of the campaign. */
const BEFORE_WARM_UP_MS = 800;

/** Set while the referee is being asked whether to give up unsaved work. */
export const leaving = signal<(giveUp: boolean) => void>();

/** How far the campaign being opened has been migrated, from 0 to 1, if it was saved in an older format. */
export const migrating = signal<number>();

/** Whether the open campaign has work in it that is only in memory. */
export function hasUnsavedWork(): boolean {
  return isOpen.value && view.notSaved.value !== undefined && view.revision.value > 1;
}

export async function mayLeave(): Promise<boolean> {
  await allSent();
  if (hasUnsavedWork()) await catchUp();
  if (!hasUnsavedWork()) return true;
  const giveUp = await new Promise<boolean>((resolve) => {
    leaving.value = resolve;
  });
  leaving.value = undefined;
  return giveUp;
}

/** Opens a campaign without asking about unsaved work, and stays on the present screen. */
export async function switchTo(choice: Choice | undefined): Promise<void> {
  const onProgress = (share: number): void => {
    migrating.value = share;
  };
  try {
    show(await call((api, number) => api.open(number, choice), { onProgress, long: true }));
  } finally {
    migrating.value = undefined;
  }
  setTimeout(warmUp, BEFORE_WARM_UP_MS);
}

function warmUp(): void {
  call((api) => api.warmUp(), { long: true }).then(applyPatch, (error: unknown) => toast(messageOf(error)));
}

/** Opens a campaign on Play, and returns whether it did. A failure is shown in a toast. */
export async function openCampaign(choice: Choice): Promise<boolean> {
  if (!(await mayLeave())) return false;
  try {
    await switchTo(choice);
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
  go();
  return true;
}
