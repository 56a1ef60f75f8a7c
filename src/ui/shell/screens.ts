import type { ComponentType } from 'preact';
import { capitalised } from '../../core/words';
import { lazy } from '../kit/lazy';

/** `path` is the rest of the route, after the screen's own name. */
export interface ScreenProps {
  path: string[];
}

const screen = lazy<ScreenProps>;

/** Every screen but Play, by the first part of its route. Each is fetched when it is first opened. */
export const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ['map', screen(async () => (await import('../map/MapScreen')).MapScreen)],
  ['dice', screen(async () => (await import('../dice/DiceScreen')).DiceScreen)],
  ['log', screen(async () => (await import('../log/LogScreen')).LogScreen)],
  ['recap', screen(async () => (await import('../log/RecapScreen')).RecapScreen)],
  ['hex', screen(async () => (await import('../worksheet/WorksheetScreen')).WorksheetScreen)],
  ['print', screen(async () => (await import('../print/PrintScreen')).PrintScreen)],
  ['campaign', screen(async () => (await import('../campaign/CampaignScreen')).CampaignScreen)],
  ['party', screen(async () => (await import('../campaign/PartyScreen')).PartyScreen)],
  ['rules', screen(async () => (await import('../campaign/RulesScreen')).RulesScreen)],
  ['terrains', screen(async () => (await import('../terrains/TerrainsScreen')).TerrainsScreen)],
  ['tables', screen(async () => (await import('../tables/TablesScreen')).TablesScreen)],
  ['difficulty', screen(async () => (await import('../odds/DifficultyScreen')).DifficultyScreen)],
  ['supplies', screen(async () => (await import('../upkeep/SuppliesScreen')).SuppliesScreen)],
  ['calendar', screen(async () => (await import('../upkeep/CalendarScreen')).CalendarScreen)],
  ['saves', screen(async () => (await import('../saves/SavesScreen')).SavesScreen)],
  ['help', screen(async () => (await import('../help/HelpScreen')).HelpScreen)],
]);

const TITLES: Record<string, string> = { hex: 'Worksheet', rules: 'House rules', saves: 'Campaigns' };

/** It holds none of the referee's words, as the browser's history keeps it. */
export function titleOfScreen(name: string): string {
  return `${SCREENS.has(name) ? (TITLES[name] ?? capitalised(name)) : 'Play'} · Hexwatch`;
}
