import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { LinkRow, Page, Section } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import { TextField } from '../../shared/forms/TextField';
import { PlayerViewButton } from '../../shared/players/PlayerViewButton';
import { view } from '../../shared/session/view';
import { CampaignsSection } from './CampaignsSection';
import { DeviceSection } from './DeviceSection';
import { FilesSection } from './files/FilesSection';

export function CampaignScreen({ path }: ScreenProps): JSX.Element {
  const party = view.party.value;
  return (
    <Page title="Campaign" parent={[]}>
      <TextField
        label="Campaign name"
        value={view.campaign.value.name}
        command={(name) => ({ type: 'editCampaign', fields: { name } })}
      />
      <Section title="At the table">
        <LinkRow to={href('party')} title="Party" hint={`${party.name}, ${counted(party.pcs, 'PC')}`} />
        <LinkRow to={href('supplies')} title="Supplies and timers" />
        <LinkRow to={href('print', 'cheat-sheet')} title="Cheat sheet" />
        <PlayerViewButton />
      </Section>
      <CampaignsSection />
      <Section title="Preparation">
        <LinkRow to={href('rules')} title="House rules" />
        <LinkRow to={href('tables')} title="Tables and generators" />
        <LinkRow to={href('terrains')} title="Terrains" />
        <LinkRow to={href('calendar')} title="Calendar and weather" />
        <LinkRow to={href('print')} title="Print worksheets" />
      </Section>
      <FilesSection shared={path[0] === 'shared'} />
      <DeviceSection />
      <div class="panel stack">
        <LinkRow to={href('help')} title="Help" hint="The referee’s guide, and the rules with their sources" />
      </div>
    </Page>
  );
}
