import { expect, readyOffline, test } from './phone';
import { referee } from './referee';

test.use({ hasTouch: false, isMobile: false });

const TITLES = {
  '': 'Play',
  map: 'Map',
  dice: 'Dice',
  log: 'Log',
  recap: 'Recap',
  hex: 'Worksheet',
  print: 'Print',
  campaign: 'Campaign',
  party: 'Party',
  rules: 'House rules',
  terrains: 'Terrains',
  tables: 'Tables',
  difficulty: 'Difficulty',
  supplies: 'Supplies',
  calendar: 'Calendar',
  saves: 'Campaigns',
  help: 'Help',
};

/** Runs in the page. A neighbour shows its focus on the shape drawn over it. */
function focusShows() {
  const focused = document.activeElement;
  if (focused === document.body || !focused.checkVisibility({ visibilityProperty: true })) return false;
  if (focused instanceof SVGElement) {
    const drawn = focused.matches('.touched') ? focused.nextElementSibling : focused;
    return Number.parseFloat(getComputedStyle(drawn).strokeWidth) > 2;
  }
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  return outlineStyle !== 'none' && Number.parseFloat(outlineWidth) >= 2;
}

function keysOn(page) {
  const { button } = referee(page);
  const focusIsKept = (after) => expect.poll(() => page.evaluate(focusShows), `focus shows ${after}`).toBe(true);

  async function tabTo(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `Tab reaches ${control}`).toBeLessThan(150);
      await page.keyboard.press('Tab');
      // Past the last control, Tab goes out to the browser before it comes round.
      if (await page.locator(':focus').count()) await focusIsKept(`on the way to ${control}`);
    }
  }

  async function press(name, key = 'Enter') {
    await tabTo(typeof name === 'string' ? button(name) : name);
    await page.keyboard.press(key);
    await focusIsKept(`after ${name}`);
  }

  async function open(name) {
    await press(page.getByRole('link', { name, exact: true }));
    await expect(page.getByRole('main')).toBeFocused();
  }

  async function throws(...dice) {
    const dialog = page.getByRole('dialog', { name: 'Enter dice' });
    for (const [asked, face] of dice.map((die) => die.split(': '))) {
      await expect(dialog).toContainText(asked);
      await press(dialog.getByRole('button', { name: face, exact: true }));
    }
    await expect(dialog).toBeHidden();
  }
  return { tabTo, press, open, throws, focusIsKept };
}

test('a whole day is played by keyboard alone, and the focus is never lost', async ({ page }) => {
  const { button, clock, result } = referee(page);
  const { tabTo, press, open, throws, focusIsKept } = keysOn(page);
  async function reaches(time) {
    await expect(clock).toContainText(time);
    await focusIsKept(`at ${time}`);
  }

  await open('Dice');
  await press(page.getByRole('switch', { name: 'Roll my own dice' }), 'Space');
  await open('Play');
  await press('Travel north to 5049');
  await press('Woods');
  await throws('Travel d6: 1', 'Travel d6: 5', 'Travel d6: 4', 'Delay d8: 3');
  await reaches('08:00');
  await press('Continue');
  await reaches('10:00');
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);

  await press('Explore');
  await throws('Explore d10: 7');
  await reaches('11:00');
  await press('More');
  await press('Odds');
  await expect(page.getByRole('dialog', { name: 'Odds' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button('More')).toBeFocused();
  await press('Subsection 2', 'Space');
  await press('Search');
  await throws('Content d6: 2', 'Concealment d6: 1', 'Check d10: 8', 'Search d6: 4');
  await reaches('15:00');
  await expect(result).toContainText('Found: ');
  await press('Rest');
  await press('Until dawn');
  await throws('Night d10: 9');
  await reaches('Day 2 · 06:00');
  await press('Undo');
  await reaches('15:00');
  await press('Redo');
  await reaches('Day 2 · 06:00');

  await open('Log');
  await press('Lazybones');
  await press('Roll for me');
  await press('Close the result');
  await tabTo(page.getByRole('textbox', { name: 'New note' }));
  await page.keyboard.type('Wet boots');
  await press('Add note');
  await press('End the evening');
  await expect(page.getByRole('listitem').filter({ hasText: 'Wet boots' })).toBeVisible();
  await expect(page).toHaveTitle(/^Recap/);
  await expect(page.getByRole('main')).toBeFocused();
});

test('every screen has its name in the title, and a Result region that is there before a roll', async ({ page }) => {
  const { button, result } = referee(page);
  // The focus is looked after from the end of start-up, when the service worker is registered too.
  await readyOffline(page);
  for (const [route, title] of Object.entries(TITLES)) {
    await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
    await expect(page).toHaveTitle(`${title} · Hexwatch`);
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    if (route) await expect(page.getByRole('main')).toBeFocused();
    const region = await result.elementHandle();
    await button('Lazybones').press('Enter');
    await expect(result).toContainText(/Found|Stays hidden|Wrong spot/);
    expect(await region.evaluate((element) => element.isConnected), `the region on ${title}`).toBe(true);
  }
});
