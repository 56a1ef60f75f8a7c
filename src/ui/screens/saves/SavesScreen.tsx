import type { JSX } from 'preact';
import { Page } from '../../kit/Page';
import { view } from '../../shared/session/view';
import { CampaignList } from './CampaignList';
import { RestorePoints } from './RestorePoints';

const NONE_YET = 'None yet. Hexwatch takes one every half hour of play, and keeps five.';

export function SavesScreen(): JSX.Element {
  return (
    <Page title="Campaigns" parent={['campaign']}>
      <CampaignList>
        {(campaign) =>
          campaign.id === view.id.value && (
            <RestorePoints campaign={campaign} title="Restore points" whenNone={NONE_YET} />
          )
        }
      </CampaignList>
    </Page>
  );
}
