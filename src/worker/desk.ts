import { newCampaign } from '../core/new-campaign';
import type { Command } from '../core/step';
import { type Reader, read, type Shelves, type World } from '../core/world';
import { readValues } from '../storage/database';
import { keys } from '../storage/keys';
import { Behind } from '../storage/ledger';
import { SavedCampaign } from '../storage/saved-campaign';
import { randomId } from './random';
import { changedParts, type View, viewOf } from './view';

type WholeGame = typeof import('./whole-game');

/** The campaign that this tab has open, and what its page has been told of it. */
export class Desk {
  private builtInTables: World['builtInTables'] = new Map();
  private shown: View | undefined;
  /** A command too large to send to the page and back, such as an import, kept until the page calls for it. */
  staged: { token: string; command: Command } | undefined;

  private constructor(public saved: SavedCampaign) {}

  /** Opens the campaign named, or the one last opened, or a new one. */
  static async open(id: string | undefined): Promise<Desk> {
    const [last] = id === undefined ? await readValues([keys.lastOpened()]).catch(() => []) : [id];
    return new Desk(typeof last === 'string' ? await openSaved(last) : await create(newCampaign('My campaign')));
  }

  get world(): World {
    return { records: this.saved.records, builtInTables: this.builtInTables };
  }

  get reader(): Reader {
    return read(this.world);
  }

  /** Reads the rest of the campaign, and loads the rest of the rules and the tables. */
  async loadAll(): Promise<WholeGame> {
    const [game] = await Promise.all([import('./whole-game'), this.saved.readAll()]);
    this.builtInTables = game.builtInTables;
    return game;
  }

  /** Takes up what other tabs have saved. Unsaved work is never thrown away for it. */
  async catchUp(): Promise<void> {
    const { id, ledger } = this.saved;
    if (ledger.failure) return;
    const [head] = await readValues([keys.head(id)]);
    if (!ledger.isCurrent(head)) this.saved = await openSaved(id);
  }

  stage(command: Command): string {
    this.staged = { token: randomId(), command };
    return this.staged.token;
  }

  /** What has changed in the view since this was last called. */
  news(): Partial<View> {
    const before = this.shown;
    this.shown = viewOf(this.saved, this.reader);
    return changedParts(before, this.shown);
  }

  wholeView(): View {
    this.shown = viewOf(this.saved, this.reader);
    return this.shown;
  }
}

export function create(records: Shelves): Promise<SavedCampaign> {
  return SavedCampaign.create(randomId(), records);
}

/** Another tab may save between the two reads of opening. */
async function openSaved(id: string): Promise<SavedCampaign> {
  try {
    return await SavedCampaign.open(id);
  } catch (error) {
    if (error instanceof Behind) return openSaved(id);
    throw error;
  }
}
