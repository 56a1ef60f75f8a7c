import { expect, test } from 'vitest';
import { CallQueue } from '../../src/worker/call-queue';

test('a call waits for the one before it, but only until that one reports progress', async () => {
  const queue = new CallQueue();
  const order: string[] = [];
  await Promise.all([
    queue.run(async (progress) => {
      await new Promise((resolve) => setTimeout(resolve));
      order.push('first half');
      await progress(0.5);
      order.push('second half');
    }),
    queue.run(async () => order.push('tap')),
  ]);
  expect(order).toEqual(['first half', 'tap', 'second half']);
});

test('a cancelled call stops at its next report, and the queue goes on', async () => {
  const queue = new CallQueue();
  const controller = new AbortController();
  const endless = queue.run(
    async (progress) => {
      for (;;) await progress(0);
    },
    { signal: controller.signal },
  );
  await queue.run(async () => controller.abort());
  await expect(endless).rejects.toThrow('cancelled');
  expect(await queue.run(async () => 'next')).toBe('next');
});

test('reports that are not awaited do not stop the queue', async () => {
  const queue = new CallQueue();
  await queue.run(async (progress) => {
    void progress(0.1);
    void progress(0.2);
  });
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect(await queue.run(async () => 'next')).toBe('next');
}, 5000);
