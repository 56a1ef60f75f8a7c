import './entries.css';
import { BookOpen, Hexagon, Table2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Entry } from '../../../core/notebook/find';
import { href, route } from '../../kit/route';
import { openedPage } from './opened-page';

const SCREENS = { hex: 'hex', page: 'notebook', table: 'tables' };
const ICONS = { hex: Hexagon, page: BookOpen, table: Table2 };

export function addressOf({ kind, id }: Entry): string {
  return href(SCREENS[kind], id);
}

/** For a click on a link to the entry. Anywhere but in the notebook, a page opens in a sheet instead. Tells if it did. */
export function openInSheet(event: Event, { kind, title }: Entry): boolean {
  if (kind !== 'page' || route.value[0] === 'notebook') return false;
  event.preventDefault();
  openedPage.value = title;
  return true;
}

export function EntryIcon({ entry }: { entry: Entry }): JSX.Element {
  const Icon = ICONS[entry.kind];
  return <Icon />;
}

export function EntryWords({ entry }: { entry: Entry }): JSX.Element {
  return (
    <span>
      <b>{entry.title}</b> <small>{entry.detail}</small>
    </span>
  );
}
