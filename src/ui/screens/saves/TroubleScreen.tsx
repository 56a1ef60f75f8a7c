import type { JSX } from 'preact';
import { Problem } from '../../kit/Field';
import { Page } from '../../kit/Page';
import { Toast } from '../../kit/toast';
import { applyUpdate } from '../../shared/device/status';
import { CampaignList } from './CampaignList';
import { RestorePoints } from './RestorePoints';

/** Shown in place of the app when no campaign would open, so that a fault never passes for a fresh start. */
export function TroubleScreen({ reason }: { reason: string }): JSX.Element {
  const update = applyUpdate.value;
  return (
    <main class="saves-trouble">
      <Page title="Your campaign did not open">
        <Problem>{reason}</Problem>
        <p>Nothing has been changed or deleted. You can export what is stored, or play another campaign meanwhile.</p>
        <button type="button" class="primary" onClick={update ?? (() => location.reload())}>
          {update ? 'Update and try again' : 'Try again'}
        </button>
        <CampaignList>
          {(campaign) => <RestorePoints campaign={campaign} title={`Restore points of ${campaign.name}`} />}
        </CampaignList>
      </Page>
      <Toast />
    </main>
  );
}
