import { describe, expect, test } from 'vitest';
import { createApi } from '../../src/worker/api';
import { breakStorage, fillDisk, notesIn, openTab, stored } from './tab';

describe('two tabs', () => {
  test('the one that is behind refuses, catches up, and can then play', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.note('First');
    expect(await two.send(two.command({ type: 'addNote', text: 'Stale', shared: false }))).toEqual({ status: 'stale' });
    await two.note('Second');
    expect(await notesIn(one.view.id)).toEqual(['First', 'Second']);
  });

  test('exporting puts no tab behind', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.backup();
    await one.store({ type: 'noteExport', campaign: one.view.id, revision: 1 });
    await two.hour();
    expect(await two.api.ask('campaigns', {})).toMatchObject([{ exported: { at: Date.now(), revision: 1 } }]);
  });

  test('unsaved work never overwrites another tab’s, and its export is its own', async () => {
    const [one, two] = [await openTab(), await openTab()];
    await one.note('Shared');
    const mend = fillDisk();
    await one.note('Only in one');
    mend();
    await two.catchUp();
    await two.note('Only in two');
    await two.note('Also in two');
    await two.hour();

    await one.catchUp();
    expect(one.view.notSaved).toBe('overtaken');
    expect(await notesIn(two.view.id)).toEqual(['Shared', 'Only in two', 'Also in two']);
    const copy = await one.restore(await one.backup());
    expect(await notesIn(copy.view.id)).toEqual(['Shared', 'Only in one']);
    expect(copy.view.party.clock).toBe(6 * 60);
  });

  test('a command meant for another campaign is not played', async () => {
    const tab = await openTab();
    const command = { ...tab.command({ type: 'lazybones' }), campaign: tab.view.id };
    await tab.api.open({ begin: 'new' });
    expect(await tab.send(command)).toEqual({ status: 'stale' });
  });
});

describe('a new worker', () => {
  test('does not play a command again, even after another tab has played', async () => {
    const tab = await openTab();
    const command = tab.command({ type: 'lazybones' });
    await tab.send(command);
    await (await openTab()).note('Meanwhile');
    await tab.replaceWorker();
    expect(await tab.send(command)).toMatchObject({ status: 'done' });
    expect(await stored([tab.view.id, 'log'])).toHaveLength(2);
  });

  test('opens this tab’s campaign, not the one last opened', async () => {
    const tab = await openTab();
    const { id } = tab.view;
    await openTab({ begin: 'new' });
    await tab.replaceWorker();
    await tab.note('Here');
    expect(await notesIn(id)).toEqual(['Here']);
  });

  test.each([
    ['a full disk', () => fillDisk()],
    ['no storage', () => breakStorage('SecurityError')],
  ])('inherits the work left unsaved by %s', async (_, fault) => {
    const mend = fault();
    const tab = await openTab();
    await tab.note('One');
    await tab.replaceWorker();
    await tab.note('Two');
    await tab.replaceWorker();
    mend();
    await tab.catchUp();
    expect(tab.view.notSaved).toBeUndefined();
    expect(await notesIn((await openTab()).view.id)).toEqual(['One', 'Two']);
  });
});

describe('a failed write', () => {
  test('says so, lets play and undo go on, and is made good later', async () => {
    const tab = await openTab();
    await tab.note('Saved');
    const mend = fillDisk();
    await tab.note('Waiting');
    await tab.note('Mistake');
    await tab.play({ type: 'undo' });
    await tab.catchUp();
    expect(tab.view.notSaved).toBe('full');
    expect(await notesIn(tab.view.id)).toEqual(['Saved']);
    const file = await tab.backup();

    mend();
    await tab.catchUp();
    expect(tab.view.notSaved).toBeUndefined();
    expect(await notesIn(tab.view.id)).toEqual(['Saved', 'Waiting']);
    expect(await notesIn((await tab.restore(file)).view.id)).toEqual(['Saved', 'Waiting']);
  });

  test('leaves nothing of itself behind', async () => {
    const tab = await openTab();
    const before = await stored();
    let puts = 0;
    fillDisk(() => ++puts % 3 === 0);
    await tab.play({ type: 'lazybones' });
    expect(tab.view.notSaved).toBe('full');
    expect(await stored()).toEqual(before);
  });

  test('with storage lost in mid-play, exports what is in memory and says that it is not all', async () => {
    const tab = await openTab({ begin: 'sample' });
    await tab.note('Stored');
    const mend = breakStorage('UnknownError');
    await tab.note('In memory');
    const { blob, partial } = await tab.api.ask('exportCampaign', { id: tab.view.id });
    expect(partial).toBe(true);
    mend();
    const copy = await tab.restore(blob);
    expect(copy.view).toMatchObject({ campaign: tab.view.campaign, hex: tab.view.hex, damaged: [] });
    expect(await notesIn(copy.view.id)).toEqual(['In memory']);
  });

  test('with no storage at all, a backup can still be opened and played', async () => {
    const source = await openTab({ begin: 'sample' });
    const file = await source.backup();
    breakStorage('SecurityError');
    const tab = await openTab();
    tab.applyPatch(await tab.api.open(await tab.store({ type: 'restoreBackup', file })));
    await tab.hour();
    expect(tab.view).toMatchObject({ campaign: { name: source.view.campaign.name }, notSaved: 'blocked' });
  });
});

describe('a failed read', () => {
  test('is an error, and starts no campaign in place of the real one', async () => {
    await (await openTab()).hour();
    const before = await stored();
    const mend = breakStorage('UnknownError');
    await expect(createApi().open()).rejects.toThrow('storage could not be used');
    mend();
    expect(await stored()).toEqual(before);
  });

  test('through blocked storage gives way to the real campaign when storage returns', async () => {
    const real = await openTab();
    await real.hour();
    const mend = breakStorage('SecurityError');
    const tab = await openTab();
    expect(tab.view.notSaved).toBe('blocked');
    mend();
    await tab.catchUp();
    expect(tab.view).toMatchObject({ id: real.view.id, notSaved: undefined });
    expect(await tab.api.ask('campaigns', {})).toHaveLength(1);
  });
});
