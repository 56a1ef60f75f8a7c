import { expect, test } from './phone';
import { referee } from './referee';

test('with two parties the app opens on the recap whichever is selected, until either plays', async ({
  page,
  server,
}) => {
  const { tap, goTo, button, clock, result } = referee(page);
  const recap = page.getByRole('heading', { name: 'Recap' });
  async function reopenWith(party) {
    await page.goto(`${server.url}#/party`);
    await tap(party);
    await expect(button(party)).toHaveAttribute('aria-pressed', 'true');
    await page.goto(server.url);
  }
  await tap('+1 hour');
  await page.goto(`${server.url}#/party`);
  await tap('Add a party');
  await expect(button('Party 2')).toBeVisible();
  await goTo('Log');
  await tap('End the evening');
  await expect(recap).toBeVisible();

  await reopenWith('The party');
  await expect(recap).toBeVisible();
  await goTo('Play');
  await tap('+1 hour');
  await expect(clock).toContainText('08:00');

  await reopenWith('Party 2');
  await expect(result).toBeAttached();
  await expect(button('Explore')).toBeVisible();
  await expect(recap).toBeHidden();
});
