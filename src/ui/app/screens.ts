import type { ComponentType } from 'preact';
import { capitalised } from '../../core/common/words';
import { lazy } from '../kit/lazy';
import type { ScreenProps } from '../kit/route';

const screen = lazy<ScreenProps>;

/** Every screen but Play, by the first part of its route. Each is fetched when it is first opened. */
export const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ['map', screen(async () => (await import('../screens/map/MapScreen')).MapScreen)],
  ['notebook', screen(async () => (await import('../screens/notebook/NotebookScreen')).NotebookScreen)],
  ['dice', screen(async () => (await import('../screens/dice/DiceScreen')).DiceScreen)],
  ['log', screen(async () => (await import('../screens/log/LogScreen')).LogScreen)],
  ['recap', screen(async () => (await import('../screens/log/RecapScreen')).RecapScreen)],
  ['hex', screen(async () => (await import('../screens/worksheet/WorksheetScreen')).WorksheetScreen)],
  ['print', screen(async () => (await import('../screens/print/PrintScreen')).PrintScreen)],
  ['campaign', screen(async () => (await import('../screens/campaign/CampaignScreen')).CampaignScreen)],
  ['party', screen(async () => (await import('../screens/party/PartyScreen')).PartyScreen)],
  ['rules', screen(async () => (await import('../screens/rules/RulesScreen')).RulesScreen)],
  ['terrains', screen(async () => (await import('../screens/terrains/TerrainsScreen')).TerrainsScreen)],
  ['tables', screen(async () => (await import('../screens/tables/TablesScreen')).TablesScreen)],
  ['difficulty', screen(async () => (await import('../screens/difficulty/DifficultyScreen')).DifficultyScreen)],
  ['supplies', screen(async () => (await import('../screens/supplies/SuppliesScreen')).SuppliesScreen)],
  ['calendar', screen(async () => (await import('../screens/calendar/CalendarScreen')).CalendarScreen)],
  ['saves', screen(async () => (await import('../screens/saves/SavesScreen')).SavesScreen)],
  ['help', screen(async () => (await import('../screens/help/HelpScreen')).HelpScreen)],
]);

const TITLES: Record<string, string> = { hex: 'Worksheet', rules: 'House rules', saves: 'Campaigns' };

/** The title never includes the referee's own words, because the browser keeps titles in its history. */
export function titleOfScreen(name: string): string {
  return `${SCREENS.has(name) ? (TITLES[name] ?? capitalised(name)) : 'Play'} · Hexwatch`;
}
