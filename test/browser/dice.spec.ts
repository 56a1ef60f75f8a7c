import { expect, test } from './phone';
import { referee } from './referee';

test('quick taps pool dice, and a pause, the cross or Roll starts a separate roll', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  const dice = result.getByRole('img');
  const earlier = page.getByRole('list', { name: 'Earlier rolls' }).getByRole('listitem');
  await goTo('Dice');
  for (const die of ['d6', 'd6', 'd8']) await tap(die);
  await expect(dice).toHaveCount(3);
  await expect(page.getByRole('textbox', { name: 'Dice notation' })).toHaveValue('2d6 + d8');
  const faces = await dice.evaluateAll((all) => all.map(({ ariaLabel }) => Number(ariaLabel.split(': ')[1])));
  await expect(result.getByRole('heading')).toHaveText(String(faces[0] + faces[1] + faces[2]));

  await tap('Start afresh');
  await tap('d20');
  await expect(earlier).toHaveText([/^2d6 \+ d8/]);
  await expect(page.getByText('Tap to add dice')).toBeHidden();
  await tap('d20');
  await expect(earlier).toHaveCount(2);
  await tap('Roll');
  await expect(earlier).toHaveText([/^d20/, /^d20/, /^2d6/]);
  await expect(dice).toHaveAccessibleName(/^Roll d20: \d+$/);
});

test('Fate dice show their signs in the log, and endless explosions are stopped', async ({ page }) => {
  const { goTo, result } = referee(page);
  const notation = page.getByRole('textbox', { name: 'Dice notation' });
  const roll = (typed) => notation.fill(typed).then(() => notation.press('Enter'));
  await goTo('Dice');
  await roll('d1!');
  await expect(notation).toHaveAccessibleDescription(/stopped at the limit of 1,000/);
  await roll('4dF');
  await expect(result.getByRole('img', { name: /^Roll dF: [−0+]$/ })).toHaveCount(4);
  await roll('40dF');
  await expect(result).toContainText('40dF');
  await goTo('Log');
  await expect(page.getByText(/^Roll dF: [−0+](, [−0+]){39}$/)).toBeVisible();
});

test('Help finds a word of the glossary', async ({ page }) => {
  await page.goto(`${page.url().split('#')[0]}#/help`);
  await page.getByRole('textbox', { name: 'Search Help' }).fill('movement points');
  await page.getByRole('link', { name: /Glossary/ }).tap();
  await expect(page.getByRole('heading', { name: 'Words' })).toBeInViewport();
});
