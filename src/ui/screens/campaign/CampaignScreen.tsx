import {
  BookOpen,
  CalendarDays,
  CircleQuestionMark,
  ListOrdered,
  type LucideIcon,
  Mountain,
  Printer,
  Scale,
  ScrollText,
  Users,
  Wheat,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Page } from '../../kit/Page';
import { href, type ScreenProps } from '../../kit/route';
import { TextField } from '../../shared/forms/TextField';
import { PlayerViewButton } from '../../shared/players/PlayerViewButton';
import { view } from '../../shared/session/view';
import { CampaignsSection } from './CampaignsSection';
import { DeviceSection } from './DeviceSection';
import { FilesSection } from './files/FilesSection';
import './campaign.css';

/** What is wanted during play comes first. */
const MENU: [title: string, icon: LucideIcon, ...route: string[]][] = [
  ['Party', Users, 'party'],
  ['Supplies and timers', Wheat, 'supplies'],
  ['Notebook', BookOpen, 'notebook'],
  ['Cheat sheet', ScrollText, 'print', 'cheat-sheet'],
  ['House rules', Scale, 'rules'],
  ['Tables and generators', ListOrdered, 'tables'],
  ['Terrains', Mountain, 'terrains'],
  ['Calendar and weather', CalendarDays, 'calendar'],
  ['Print worksheets', Printer, 'print'],
  ['Help', CircleQuestionMark, 'help'],
];

export function CampaignScreen({ path }: ScreenProps): JSX.Element {
  return (
    <Page title="Campaign" parent={[]}>
      <div class="campaign-name">
        <TextField
          label="Campaign name"
          hideLabel
          value={view.campaign.value.name}
          command={(name) => ({ type: 'editCampaign', fields: { name } })}
        />
      </div>
      <div class="panel campaign-menu">
        {MENU.map(([title, Icon, ...route]) => (
          <a key={title} href={href(...route)}>
            <Icon /> {title}
          </a>
        ))}
        <PlayerViewButton />
      </div>
      <CampaignsSection />
      <FilesSection shared={path[0] === 'shared'} />
      <DeviceSection />
    </Page>
  );
}
