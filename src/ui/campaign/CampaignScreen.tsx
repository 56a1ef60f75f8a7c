import type { JSX } from 'preact';
import { counted } from '../../core/words';
import { DeviceSection } from '../device/DeviceSection';
import { FilesSection } from '../files/FilesSection';
import { LinkRow, Page, Section } from '../kit/Page';
import { TextField } from '../kit/TextField';
import { PlayerViewButton } from '../players/PlayerViewButton';
import { href } from '../route';
import { CampaignsSection } from '../saves/CampaignsSection';
import { view } from '../session/view';
import type { ScreenProps } from '../shell/screens';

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
