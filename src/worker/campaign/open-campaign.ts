import { diceCommands } from '../../core/commands/dice';
import { type Reader, read, type World } from '../../core/engine/world';
import type { Command, Handlers } from '../../core/step';
import { readValues } from '../../storage/database';
import { keys } from '../../storage/keys';
import { isInUse } from '../../storage/library';
import type { Monitor } from '../../storage/progress';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { type Choice, openChosen, openLast, openSaved } from './opening';
import { randomId } from './random';
import { changedParts, type View, viewOf } from './view';

type WholeGame = typeof import('./whole-game');

/** The campaign that this tab has open, and the view of it that the page was last sent. */
export class OpenCampaign {
  private builtInTables: World['builtInTables'] = new Map();
  private shown: View | undefined;
  /** A command too large to send to the page and back, such as an import, kept until the page calls for it. */
  staged: { token: string; command: Command } | undefined;

  /** `openedByDefault` marks a campaign that the referee did not choose. */
  constructor(
    public saved: SavedCampaign,
    private readonly openedByDefault = false,
  ) {}

  /** Opens the campaign named, or the one last opened, or a new one. */
  static async open(choice?: Choice, monitor?: Monitor): Promise<OpenCampaign> {
    return new OpenCampaign(
      await (choice === undefined ? openLast(monitor) : openChosen(choice, monitor)),
      choice === undefined,
    );
  }

  get world(): World {
    return { records: this.saved.records, builtInTables: this.builtInTables, idSuffix: `-${randomId().slice(-8)}` };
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

  /** The handlers that include a command's. All but those that only throw dice wait for the whole campaign. */
  async handlersFor({ type }: Command): Promise<Handlers> {
    return type in diceCommands ? diceCommands : (await this.loadAll()).allCommands;
  }

  /** Takes up what other tabs have saved. Unsaved work is never thrown away for that, but tried again. */
  async catchUp(): Promise<void> {
    const { id, store } = this.saved;
    if (this.openedByDefault && !store.isStored && this.saved.head.revision === 1) {
      // A new campaign was begun because storage was blocked. If it is still unplayed, the real one takes its place.
      const [last] = await readValues([keys.lastOpened()]).catch(() => []);
      if (last !== undefined) this.saved = await openLast();
    }
    if (store.failure) return this.saved.retry();
    const [head, listing] = await readValues([keys.head(id), keys.listing(id)]);
    if (!isInUse(listing)) this.saved = await openLast();
    else if (!store.isCurrent(head)) this.saved = await openSaved(id);
  }

  stage(command: Command): string {
    this.staged = { token: randomId(), command };
    return this.staged.token;
  }

  /** What has changed in the view since this was last called. */
  viewPatch(): Partial<View> {
    const before = this.shown;
    this.shown = viewOf(this.saved, this.reader);
    return changedParts(before, this.shown);
  }

  wholeView(): View {
    this.shown = viewOf(this.saved, this.reader);
    return this.shown;
  }
}
