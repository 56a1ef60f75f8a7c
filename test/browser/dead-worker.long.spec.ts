import { expect, openApp, test } from './phone';
import { referee } from './referee';
import { database, expectAfterReload, notSaved, passHour, within, workerOf } from './storage';

/** Runs in the worker: it dies once the next tap is saved, before it can answer. */
function dieBeforeAnswering() {
  const answer = self.postMessage;
  self.postMessage = (message, ...rest) => (message.value?.result ? self.close() : answer(message, ...rest));
}

for (const locks of [true, false]) {
  test(`a worker that dies is replaced, and no roll is made twice${locks ? '' : ', without locks'}`, async ({
    context,
    server,
  }) => {
    if (!locks) await withoutLocks(context);
    const page = await openApp(context, server.url);
    const { tap, result } = referee(page);
    const first = workerOf(page);
    await first.evaluate(dieBeforeAnswering);
    await tap('Lazybones');
    await expect(result).toContainText(/Found|Stays hidden|Wrong spot/);
    expect(workerOf(page)).not.toBe(first);
    const log = within(await database(page), 'log');
    expect(log).toHaveLength(1);
    for (const { purpose, face } of log[0].value.events[0].dice) {
      await expect(result.getByRole('img', { name: `${purpose} d6: ${face}` })).toBeVisible();
    }
    await workerOf(page).evaluate(() => void setTimeout(close));
    await passHour(page, '07:00');
  });
}

/** As over plain HTTP. */
function withoutLocks(context) {
  return context.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete Object.getPrototypeOf(navigator).locks;${await response.text()}` });
  });
}

test('a worker that is only busy is left to finish', async ({ page }) => {
  await passHour(page, '07:00');
  const worker = workerOf(page);
  await worker.evaluate(() => {
    setTimeout(() => {
      for (const until = Date.now() + 13_000; Date.now() < until; );
    });
  });
  await passHour(page, '08:00');
  expect(page.workers()).toEqual([worker]);
});

test('unsaved work outlives its worker', async ({ page }) => {
  await passHour(page, '07:00');
  await workerOf(page).evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await passHour(page, '08:00');
  await passHour(page, '09:00');
  await expect(notSaved(page)).toBeVisible();
  await workerOf(page).evaluate(() => void setTimeout(close));
  await expect(notSaved(page)).toBeHidden();
  await expectAfterReload(page, '09:00');
  expect(within(await database(page), 'log')).toHaveLength(3);
});
