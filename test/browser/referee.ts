import { expect } from './phone';

const opening = (name) => (typeof name === 'string' ? new RegExp(`^${name.replace('+', '\\+')}(?!\\w)`) : name);

/** A referee's taps, by the names of the controls. A name may go on after the words given. */
export function referee(page) {
  const button = (name) => page.getByRole('button', { name: opening(name) });
  const goTo = (name) => page.getByRole('link', { name, exact: true }).tap();
  const dialog = page.getByRole('dialog', { name: 'Enter dice' });
  return {
    button,
    goTo,
    tap: (name) => button(name).tap(),
    clock: page.getByRole('timer', { name: 'Clock' }),
    result: page.getByRole('status', { name: 'Result' }),
    async useOwnDice() {
      await goTo('Dice');
      await page.getByRole('switch', { name: 'Roll my own dice' }).check();
      await goTo('Play');
    },
    /** Each is what must be asked for, then the face to give: `'Travel d6: 1'`. */
    async throws(...dice) {
      for (const [asked, face] of dice.map((die) => die.split(': '))) {
        await expect(dialog).toContainText(asked);
        await dialog.getByRole('button', { name: face, exact: true }).tap();
      }
      await expect(dialog).toBeHidden();
    },
  };
}
