/**
 * A tour of every screen, sheet and important state, in legs that each start on Play with the sample campaign open.
 * A new screen or sheet gets a stop here, and is then checked by the access, privacy and double-tap tours.
 */
import { expect, type Page } from '@playwright/test';
import { phone } from './chromium.mjs';
import { openApp } from './phone';
import { referee } from './referee';
import { database, exportWith, importBackup, within } from './storage';

export const LAPTOP = { width: 1440, height: 900 };

/** Runs in the page. What a screen shows comes from the worker, a moment after the screen itself. */
function untilStill() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 150);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 150);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

export async function openSample(page: Page) {
  await referee(page).goTo('Campaign');
  await referee(page).tap('Open sample campaign');
  await expect(page.getByRole('link', { name: /^3030/ })).toBeVisible();
}

/**
 * `look` is called at every stop. `words` go into whatever is typed or imported on the way. `suffix` is what has been
 * added to each of the sample's names.
 */
export function guide(page: Page, look: (stop: string) => Promise<void>, words = 'of the Rented March', suffix = '') {
  const { button, throws, useOwnDice } = referee(page);
  const tap = (name) => button(name).last().tap();
  const fill = (label, text) => page.getByLabel(label, { exact: true }).last().fill(text);

  async function settle() {
    await page.evaluate(untilStill);
    // A button stays dimmed for a moment after a tap.
    await expect(page.locator('button:active')).toHaveCount(0);
  }

  async function stop(name, shows) {
    await expect(page.getByText(shows).filter({ visible: true }).first()).toBeVisible();
    await settle();
    await look(name);
  }

  async function go(route) {
    await page.evaluate(
      (hash) =>
        location.hash === hash ||
        new Promise((resolve) => {
          addEventListener('hashchange', () => setTimeout(resolve), { once: true });
          location.hash = hash;
        }),
      `#/${route}`,
    );
  }

  async function screen(route, shows) {
    await go(route);
    await stop(`#/${route}`, shows);
  }

  /** Looks at the open sheet, and leaves it by `way`. */
  async function inSheet(title, shows = title, way = 'Close') {
    const sheet = page.getByRole('dialog', { name: title });
    await expect(sheet).toContainText(shows);
    await settle();
    await look(`the sheet ${title}`);
    await sheet.getByRole('button', { name: way, exact: true }).last().tap();
    await expect(sheet).toBeHidden();
  }

  async function sheet(opener, title, shows = title) {
    await tap(opener);
    await inSheet(title, shows);
  }

  async function save(opener, title) {
    await tap(opener);
    const download = page.waitForEvent('download');
    await inSheet(title, /\d [kM]B/, 'Save');
    await download;
  }

  const choose = (name, buffer) =>
    page.getByLabel('Import file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  return { page, words, suffix, tap, fill, stop, go, screen, inSheet, sheet, save, choose, throws, useOwnDice };
}

export const LEGS: Record<string, (guide) => Promise<void>> = {
  async play({ page, words, suffix, tap, fill, stop, screen, inSheet, sheet, save, throws, useOwnDice }) {
    await screen('', 'Tap to travel');
    await sheet('Set the time', 'Today');
    await sheet('Rest', 'Rest');
    await tap('More');
    await tap('Split');
    await inSheet('Search parties', '%');
    await tap('More');
    await tap('Odds');
    await page.getByText('What is really there').tap();
    await inSheet('Odds', 'The chance that the next search');
    await tap('+1 hour');
    await stop('time passed by hand', 'Exploring');
    await tap('More');
    await inSheet('More', 'Explore for', 'Enter a site');
    await stop('a site', '+1 turn');
    await tap('Come out');

    await useOwnDice();
    await tap('More');
    await fill('Move to a hex, with no rolls or time', '2020');
    await tap('Place party');
    await tap('Travel north to 2019');
    await stop('the choice of terrain', 'Roll terrain');
    await tap('Woods');
    await stop('a die being asked for', 'Roll for me');
    await throws(...[1, 1, 6].map((face) => `Travel${suffix} d6: ${face}`), 'Delay d8: 2', 'Delay d8: 8');
    await stop('an encounter, with another waiting', 'Waiting:');
    await tap('Edit the encounter');
    await fill('Who or what', `Bailiffs ${words}`);
    await inSheet('Edit the encounter');
    await tap('Cancel the encounter due');
    await tap('Lazybones');
    await throws('Content d6: 4', 'Searched d6: 4', 'Concealment d6: 6', 'Search d6: 4');
    await stop('Lazybones during an encounter', 'Stays hidden');
    await tap('Continue');
    await tap('Search');
    await throws('Content d6: 2', 'Searched d6: 2', 'Concealment d6: 1', `Check${suffix} d10: 10`, 'Search d6: 6');
    await stop('a find', /^Found: /);
    await sheet('How it was rolled', 'How it was rolled');

    await screen('log', 'Bailiffs');
    await fill('New note', `Ask after the ram ${words}`);
    await page.getByLabel('Let the players read this').check();
    await tap('Filters');
    await stop('a note being written', 'In hex');
    await tap('Add note');
    await sheet('Edit note', 'Note');
    await tap('Lazybones');
    await tap('Roll for me');
    await stop('the floating card', 'New hex');
    await tap('Close the result');
    await tap('End the evening');
    await stop('the recap', 'This evening as a file');
    await save('Handout', 'Handout');
  },

  async dice({ page, words, tap, fill, stop, screen, inSheet, sheet }) {
    await screen('dice', 'Any table');
    await tap('Favourites');
    await fill('Dice', '2d4');
    await fill('Name, if you like', `Tithe ${words}`);
    await inSheet('Favourites', 'Morale', 'Save favourite');
    await tap('Tithe');
    await page.getByLabel('Split the party').check();
    await page.getByLabel('Roll my own dice').check();
    await fill('Dice notation', 'two dice');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeVisible();
    await stop('Dice, with a refusal and a split', 'Ask for table rolls too');
    await tap('Exploring check');
    await inSheet('Enter dice', 'Roll for me', 'Roll for me');
    await sheet('Any table', 'Roll on a table', 'Household pests');
  },

  async map({ page, words, tap, fill, stop, go, screen, inSheet, sheet, save }) {
    await screen('map', 'Options');
    await tap('Find');
    await fill('Label, name or any word of the notes', 'rent');
    await inSheet('Find', '3030');
    await sheet('Options', 'Map options');
    const options = {
      'Generate land': 'Generate a wilderness',
      'Stock the map': 'Stock the map',
      Grid: 'Grid',
      'Key to the signs': 'Key to the signs',
    };
    for (const [opener, title] of Object.entries(options)) {
      await tap('Options');
      await sheet(opener, title);
    }
    await tap('Options');
    await save('Make a PNG', 'The referee’s map');
    await tap('Options');
    await tap('Your own map');
    await page.getByLabel('Picture', { exact: true }).setInputFiles('public/icon-192.png');
    await stop('lining up a picture', 'Columns across');
    await tap('Done');
    await tap('Options');
    await sheet('Your own map', 'Your own map', 'Strength');
    await tap('Paint');
    await stop('painting terrain', 'Edit terrains');
    await page.getByLabel('Layer').selectOption('Regions');
    await stop('painting regions', 'Edit region');
    await tap('Edit region');
    await fill('Name', `Fells ${words}`);
    await inSheet('Region');
    await tap('Done');
    await screen('map/3132', 'Journey here');
    await sheet('More for 3132', /^3132/);
    await tap('Journey here');
    await stop('a planned journey', 'Any encounter');

    await go('campaign');
    await tap('Player view');
    await expect(page.getByRole('button', { name: 'Leave player view' })).toBeVisible();
    await tap('Show the party');
    await page.getByRole('application').press('ArrowUp');
    await stop('the player view', 'Castle Quarterday');
    await save('Make a PNG', 'The players’ map');
    await sheet('Leave player view', 'Back to the referee');
  },

  async worksheets({ page, words, tap, fill, stop, screen, inSheet }) {
    await screen('hex/3030', 'Round about');
    await tap('Diagram and drawing');
    await tap('Draw');
    await tap('One-mile hexes');
    await tap('Travel and encounters');
    await fill('Faction', `Tenants ${words}`);
    await stop('drawing on a worksheet', 'Wandering table');
    await tap('Diagram and drawing');
    await tap('More settings');
    await tap('Roll one');
    await page.getByRole('article', { name: 'The Doormat' }).getByLabel('For the referee').fill(`Hollow ${words}`);
    await stop('editing a feature', 'Fortified');
    await tap('Edit The Doormat');
    await inSheet(/^The Doormat/, 'Roll its place');
    await screen('map', 'Options');
    await tap('Key');
    await stop('the key', 'By label');
    await tap('Map');
    await screen('hex/nowhere', 'No such hex');
    await screen('print', 'Booklet');
    await screen('print/hex/3030', 'The Doormat');
    await screen('print/blank', 'Wandering table');
    await screen('print/cheat-sheet', 'Wilderlands Specials');
    await screen('print/booklet', 'Peppercorn');
  },

  async notebook({ page, words, tap, fill, stop, go, screen, inSheet, sheet }) {
    await screen('notebook', 'New page');
    await tap('Find');
    await fill('Label, name or any word of the notes', 'landlady');
    await inSheet('Find', 'The Landlady');
    await sheet('New page', 'New page');
    await page.getByRole('link', { name: /^The Landlady/ }).tap();
    await stop('a page', 'Linked from');
    await fill('Text', `- [ ] Ask [[Nobody]] for 2d6 ${words}`);
    await page.getByLabel('Text', { exact: true }).blur();
    await stop('a page with a task, a link and dice', 'Nobody');
    await page.getByRole('link', { name: 'Nobody' }).tap();
    await inSheet('Nobody', 'Make this page');
    await go('campaign');
    await tap('Players’ page');
    await expect(page.getByRole('region', { name: 'What the players get' })).toBeVisible();
    await inSheet('Players’ page', /\d [kM]B/);
  },

  async laptop({ page, tap, stop, screen, inSheet }) {
    await page.setViewportSize(LAPTOP);
    await screen('', 'Options');
    await screen('hex/3030', 'Round about');
    await tap('Key');
    await stop('the key beside a worksheet', 'By label');
    await tap('Map');
    await page.keyboard.press('?');
    await inSheet('Keyboard shortcuts');
    await screen('dice', 'Any table');
    await screen('log', 'End the evening');
    await screen('notebook', 'New page');
    await screen('tables/Household%20pests', 'Where it is used');
    await screen('campaign', 'Export campaign');
  },

  async preparation({ page, words, tap, fill, stop, screen, inSheet, sheet }) {
    await screen('party', 'The Auditors');
    await screen('rules', 'Reset to the defaults');
    await sheet(/^Edit Travel /, 'Check', 'Plains');
    await sheet('Add an activity', 'Activity');
    for (const fold of await page.locator('summary').all()) await fold.tap();
    await stop('the house rules, unfolded', 'Import from a file');
    await screen('difficulty', 'Watches a day');
    await screen('supplies', 'Torches');
    await sheet('Set up Torches', /^Torches/);
    await tap('Add a timer');
    await fill('What falls due', `Tax ${words}`);
    await inSheet('Timer', 'From now', 'Set the timer');
    await screen('', 'Tax');
    await screen('calendar', 'Add a month');
    await sheet('Paste a list of months', 'Your own months');

    await screen('tables', 'Household pests');
    await tap('Landmark');
    await stop('a generated place', 'Add to this hex');
    await screen('tables/Household%20pests', 'Where it is used');
    await sheet('Delete', /is in use/);
    await sheet('Rename', 'Rename the table');
    await tap('Copy');
    await fill('Name', `Pests ${words}`);
    await inSheet('Copy the table', 'Create', 'Create');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Pests');
    await fill('New rows', `{No such table} ${words}`);
    await tap('Add row');
    await tap('Test roll');
    await page.getByRole('button', { name: /^Row/ }).first().tap();
    await stop('a table with an open row and a fault', 'Create “No such table”');
    await sheet('Call a table', 'Call a table', 'Whatever suits the hex');

    await screen('terrains', 'Alum waste');
    await sheet('New terrain', 'New terrain');
    await page.getByRole('link', { name: /^Alum waste/ }).tap();
    await stop('a terrain', 'Rename');
    await sheet('Delete', /is in use/);
  },

  async files({ page, words, tap, fill, stop, screen, inSheet, sheet, save, choose }) {
    await screen('campaign', 'Export campaign');
    await sheet('Install', 'Install Hexwatch');
    const rows = [
      'Hex\tTerrain\tName\tDescription',
      `3030\tbog ${words}\tMere ${words}\tDeep ${words}`,
      `${words}\t\t\t`,
    ];
    await choose('key.tsv', Buffer.from([...rows, `5050\tbog ${words}\tPool ${words}\t`].join('\n')));
    await inSheet('Import preview', '2 hexes', 'Import');
    await fill('Or paste text', `Bog things\n\nd6\tResult\n1–3\tEels ${words}\n4–6\tFrogs`);
    await tap('Preview');
    await inSheet('Import preview', '1 table', 'Import');
    await save('Hex key', 'Hex key');
    const download = page.waitForEvent('download');
    await tap('Export campaign');
    await inSheet('Backup', /\d [kM]B/, 'Save');
    await page.getByLabel('Import file').setInputFiles(await (await download).path());
    await inSheet('Import preview', 'Nothing new');
    await page.getByLabel('Import file').setInputFiles('test/fixtures/format-1.hexwatch');
    await inSheet('Import preview', 'A backup of');

    await screen('saves', 'Restore points');
    await tap('Delete My campaign');
    await stop('a deleted campaign', 'Get back');
    await sheet('Erase My campaign', 'Erase for good?');
    await screen('help', 'Help');
    const pages = await page
      .getByRole('main')
      .getByRole('link')
      .evaluateAll((links) => links.map(({ hash }) => hash));
    for (const hash of pages) await screen(hash.slice(2), /\w\. \w/);
  },

  async merge({ page, words, fill, stop, go, inSheet }) {
    await go('campaign');
    const earlier = await exportWith(page, 'Export campaign');
    await go('hex/5050');
    await fill('Name', `Dry ${words}`);
    await stop('a new hex', /^5050 Dry/);
    await go('campaign');

    const elsewhere = await page.context().browser().newContext(phone);
    const other = await openApp(elsewhere, page.url().split('#')[0]);
    await importBackup(other, earlier);
    await other.evaluate(() => location.assign('#/hex/5050'));
    await other.getByLabel('Name', { exact: true }).fill(`Flooded ${words}`);
    await referee(other).goTo('Campaign');
    const later = await exportWith(other, 'Export campaign');
    await elsewhere.close();

    await page.getByLabel('Import file').setInputFiles(later);
    await inSheet('Import preview', 'Which stands?', 'Merge');
    await stop('a merged campaign', 'Merged.');
    await go('hex/5050');
    await stop('a merged hex', 'Round about');
  },

  async trouble({ page, tap, stop, go, inSheet, sheet }) {
    await tap('+1 hour');
    await expect(page.getByRole('timer')).toContainText('07:00');
    const refuseWrites = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    await page.workers().at(-1).evaluate(refuseWrites);
    await tap('+1 hour');
    await stop('Not saved', 'Export now');
    await sheet('Mend', 'Mend saving');
    await go('campaign');
    await tap('Open sample campaign');
    await inSheet('Unsaved work');

    page.on('dialog', (warning) => warning.accept());
    await go('');
    const stored = await database(page);
    await database(
      page,
      within(stored, 'record', 'rules').map(({ key }) => ({ key, value: 'scrambled' })),
    );
    await page.reload();
    await stop('a damaged record', 'Damaged:');
    await sheet('Mend', 'Damaged records');
    await database(
      page,
      within(stored, 'head').map(({ key, value }) => ({ key, value: { ...value, format: 999 } })),
    );
    await page.reload();
    await stop('a campaign that will not open', 'New campaign');
  },
};
