import type { Side } from '../../../src/core/merge/record';
import { canonical } from '../../../src/core/merge/shapes';
import type { Monitor } from '../../../src/storage/progress';
import type { Choice } from '../../../src/worker/campaign/opening';
import { contents, openTab } from '../tab';

// Each device is a copy of the campaign under its own id. Copies share nothing but the files that pass between them.

export async function device(choice?: Choice) {
  const tab = await openTab(choice);
  const preview = (file: Blob) => tab.api.ask('previewMerge', { campaign: tab.view.id, file });
  const entries = async (...areas: string[]) =>
    (await contents(tab.view.id)).filter(({ key }) => areas.includes(key[0]));

  /** Every record by kind and id, such as `records.hex['0101']`. */
  async function records() {
    const byKind = { hex: {}, page: {}, table: {}, region: {}, party: {} };
    for (const { key, value } of await entries('record', 'hexes')) {
      if (key[0] === 'hexes') Object.assign(byKind.hex, value);
      else byKind[key[1]] = { ...byKind[key[1]], [key[2]]: value };
    }
    return byKind;
  }
  const log = async () => (await entries('log')).map(({ value }) => value);

  return Object.assign(tab, {
    preview,
    records,
    log,
    /** Another device, which starts from a backup of this one. */
    copy: async () => device(await tab.store({ type: 'restoreBackup', file: await tab.backup() })),
    edit: (hex: string, fields) => tab.play({ type: 'editWorksheet', hex, fields }),
    lines: async () => (await tab.api.ask('logPage', { filter: {}, most: 1000 })).lines.toReversed(),
    async merge(file: Blob, answer: (question) => Side = () => 'ours', monitor?: Monitor) {
      const previewed = await preview(file);
      const { token, revision, questions } = previewed;
      const answers = Object.fromEntries(questions.map((question) => [question.key, answer(question)]));
      await tab.store({ type: 'merge', campaign: tab.view.id, file, token, revision, answers }, monitor);
      await tab.catchUp();
      return previewed;
    },
    /** All that two devices hold alike. The party at the table and the dice settings are each device's own. */
    async shared() {
      const { campaign, ...others } = await records();
      const { party, ownDice, ownTableDice, ...settings } = campaign[''];
      const marked = (await log()).map(({ number, id, events, undone = false, rulings = [] }) => {
        return { number, id, events, undone, overruled: rulings.length % 2 === 1 };
      });
      return JSON.parse(canonical({ ...others, settings, log: marked }));
    },
  });
}
