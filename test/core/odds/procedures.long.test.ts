import { describe, expect, test } from 'vitest';
import { addFeature, anyConcealment, anyPoint, editHex, hiddenIn } from '../../../src/core/encounters/features';
import { pointIn } from '../../../src/core/geometry/subsections';
import { oddsQueries } from '../../../src/worker/queries/odds';
import { checksWith, checksWithDice } from '../house-checks';
import { tableTop } from '../table-top';

const RUNS = 1200;
const CACHE = { name: 'Cache', kind: 'other', description: '', notes: '' };

const HOURLY_SEARCH = checksWithDice(10, 20).map((it) => (it.name === 'Check' ? { ...it, when: { every: 60 } } : it));

const HOUSES = [
  { house: 'the default rules', rules: {} },
  {
    house: 'small dice and long watches',
    rules: { checks: checksWithDice(4, 8), watchHours: 6, concealmentDie: 4, concealmentBonus: 4, searchDie: 4 },
  },
  {
    house: 'lozenges and large dice',
    rules: {
      ...{ grid: 12, watchHours: 2, checks: HOURLY_SEARCH },
      ...{ concealmentDie: 12, concealmentBonus: 0, searchDie: 8 },
    },
  },
];

/**
 * Plays a trial many times on one seeded stream of dice. It returns what happened and the chance that the app gave it,
 * for each of the things it watches. Each must happen as often as those chances say, within four standard deviations.
 */
function expectOddsToHold(rules, trial) {
  const top = tableTop({ seed: 7 });
  top.setRules(rules);
  for (const label of ['0101', '0100']) top.setHex(label, { terrain: 'Woods', notes: 'Nothing obvious' });
  const start = structuredClone(top.world.records);
  const ask = (name, details = {}) => oddsQueries[name]({ world: top.reader }, details);
  const tallies = new Map();
  for (let run = 0; run < RUNS; run++) {
    for (const [kind, shelf] of Object.entries(start)) top.world.records[kind] = new Map(shelf);
    for (const [name, [happened, chance]] of Object.entries(trial(top, ask))) {
      const { surplus, variance } = tallies.get(name) ?? { surplus: 0, variance: 0 };
      tallies.set(name, { surplus: surplus + Number(happened) - chance, variance: variance + chance * (1 - chance) });
    }
  }
  expect(tallies.size).toBeGreaterThan(0);
  for (const [name, { surplus, variance }] of tallies) {
    expect(Math.abs(surplus), name).toBeLessThanOrEqual(4 * Math.sqrt(variance));
  }
}

const meets = ({ party }) => party.met.length + party.waiting.length > 0;
const unfound = (top) => top.hex().features.some(({ name, status }) => name === 'Cache' && status === 'hidden');

function finish(top, command) {
  const events = top.play(command);
  while (top.party.activity) events.push(...top.play({ type: 'continue' }));
  return events;
}

function hide(top, label, moves, { subsection, concealment } = {}) {
  top.run((game) => {
    const point = subsection ? pointIn(subsection, game.rules.grid, game) : anyPoint(game, game.rules.grid);
    addFeature(game, editHex(game, label), CACHE, point, concealment ?? anyConcealment(game)).moves = moves;
  });
}

describe.each(HOUSES)('under $house, the odds hold for', ({ rules }) => {
  test.each([
    ['crossing', { type: 'travel', to: '0100' }, (odds) => odds.crossings[0].chances[0].chance],
    ['an hour’s exploring', { type: 'explore', hours: 1 }, (odds) => odds.hour],
    ['a watch’s exploring', { type: 'explore', hours: rules.watchHours ?? 4 }, (odds) => odds.watch],
    ['searching', { type: 'search' }, (odds) => odds.search],
    ['a night', { type: 'rest', until: 'dawn' }, (odds) => odds.night],
  ])('an encounter in %s', (_, command, chanceIn) => {
    expectOddsToHold(rules, (top, ask) => {
      const chance = chanceIn(ask('encounterOdds'));
      top.play(command);
      return { encounter: [meets(top), chance] };
    });
  });

  test.each([false, true])('lazybones, with plain dice %s', (plain) => {
    expectOddsToHold(rules, (top, ask) => {
      top.play({ type: 'setLazybones', fields: { plain, pcs: 3 } });
      const { found, staysHidden, wrongSpot } = ask('lazybonesOdds');
      const [{ title }] = top.play({ type: 'lazybones' });
      return {
        found: [title === 'Found', found],
        staysHidden: [title === 'Stays hidden', staysHidden],
        wrongSpot: [title === 'Wrong spot', wrongSpot],
      };
    });
  });

  test.each([false, true])('entering, searching and taking the advice, with moving content %s', (moving) => {
    const watches = [undefined, [1, 1, 1, 1].map((pcs, at) => ({ pcs, subsection: Math.max(1, at) })), undefined];
    expectOddsToHold({ ...rules, checks: checksWith({ Check: { off: true } }) }, (top, ask) => {
      top.setHex('0100', { n: 0 });
      hide(top, '0100', moving);
      finish(top, { type: 'travel', to: '0100' });
      const entry = [unfound(top), ask('missedOdds', { moving }).hex];
      for (const parties of watches) finish(top, { type: 'search', parties });
      const searches = [unfound(top), ask('missedOdds', { moving }).hex];
      if (!unfound(top)) return { entry, searches };
      const [{ parties, chance }] = ask('splitAdvice', { moving });
      finish(top, { type: 'search', parties });
      return { entry, searches, advice: [!unfound(top), chance] };
    });
  });

  test('searching an unprepared hex', () => {
    expectOddsToHold(rules, (top, ask) => {
      const [secret, together] = [ask('secretOdds').anything, ask('splitAdvice', { moving: false }).at(-1)];
      finish(top, { type: 'search', checks: 'none' });
      const found = hiddenIn(top.hex()).length === 0;
      const advised = together.parties.length === 1 ? { together: [found, together.chance] } : {};
      return { secret: [found, secret], missed: [!found, ask('missedOdds', { moving: false }).hex], ...advised };
    });
  });

  test('what is really there', () => {
    expectOddsToHold(rules, (top, ask) => {
      const { grid } = top.reader.rules;
      hide(top, '0101', false, { subsection: 2, concealment: 7 });
      hide(top, '0101', false, { subsection: 2, concealment: 6 });
      hide(top, '0101', true, { concealment: 6 });
      const searches = [1, 4, 5].map((subsection) => ({ grid, subsection, pcs: 4, times: 1 }));
      top.setHex('0101', { searches });
      const { anything, features } = ask('secretOdds');
      finish(top, { type: 'search', checks: 'none' });
      const found = top.hex().features.map(({ status }) => status === 'found');
      return { anything: [found.includes(true), anything], ...features.map(({ next }, at) => [found[at], next]) };
    });
  });
});

describe('in play', () => {
  const ask = (top, name, details = {}) => oddsQueries[name]({ world: top.reader }, details);

  test.each([
    ['at home', (top) => top.setCampaign({ home: '0101' })],
    ['in a fortified hex', (top) => top.setHex('0101', { fortified: true })],
    ['in a safe hex', (top) => top.setHex('0101', { safe: true })],
    ['at a site', (top) => top.setParty({ site: { name: 'Inn', since: 0 } })],
    ['with night checks off', (top) => top.setRules({ checks: checksWith({ Night: { off: true } }) })],
  ])('a night %s is quiet, and rolls no die', (_, arrange) => {
    const top = tableTop();
    arrange(top);
    expect(ask(top, 'encounterOdds')).toMatchObject({ night: 0, hour: expect.closeTo(0.1, 12) });
    top.play({ type: 'rest', until: 'dawn' }, []);
  });

  test('a split is remembered for the odds of moving content', () => {
    const top = tableTop();
    top.setParty({ pcs: 16 });
    top.setHex('0101', { prepared: true });
    top.play({ type: 'search', checks: 'none', parties: [{ pcs: 8 }, { pcs: 8 }] });
    expect(ask(top, 'missedOdds', { moving: true }).hex).toBeCloseTo(4 / 6, 12);
  });

  test('what players may be shown depends on no secret', () => {
    const [empty, full] = [tableTop(), tableTop()];
    hide(full, '0101', false, { subsection: 3, concealment: 20 });
    const shown = (top) => {
      top.setHex('0101', { prepared: true });
      top.play({ type: 'search', checks: 'none', parties: [{ pcs: 4, subsection: 3 }] });
      return ['missedOdds', 'splitAdvice'].map((name) => ask(top, name, { moving: false }));
    };
    expect(shown(full)).toEqual(shown(empty));
  });

  test('one roll serves for every feature in a subsection', () => {
    const top = tableTop();
    hide(top, '0101', false, { subsection: 2, concealment: 7 });
    hide(top, '0101', false, { subsection: 2, concealment: 9 });
    hide(top, '0101', true, { concealment: 6 });
    // A 3 or more finds the first. Only a 2 finds the mover alone, and only if it is there.
    expect(ask(top, 'secretOdds', { subsection: 2 }).anything).toBeCloseTo(4 / 6 + 1 / 36, 12);
  });
});
