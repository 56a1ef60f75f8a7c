import { signal } from '@preact/signals';
import type { Choice } from '../../../worker/campaign/opening';
import { go } from '../../kit/route';
import { toast } from '../../kit/toast';
import { call } from '../session/connection';
import { allSent, messageOf } from '../session/send';
import { catchUp } from '../session/tabs';
import { applyPatch, isOpen, show, view } from '../session/view';

/** Set while the referee is being asked whether to give up unsaved work. */
export const leaving = signal<(giveUp: boolean) => void>();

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

/** Opens it without asking, and stays on the present screen. */
export async function switchTo(choice: Choice | undefined): Promise<void> {
  show(await call((api) => api.open(choice), true));
  call((api) => api.warmUp(), true).then(applyPatch, (error: unknown) => toast(messageOf(error)));
}

/** Opens a campaign on Play, and tells whether it did. It says why itself if it could not. */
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
