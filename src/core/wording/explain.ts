import { counted, listed, toTenths } from '../common/words';
import { finds } from '../dice/concealment';
import { saySpan } from '../dice/spans';
import type { CheckFacts, Facts, FactsOf, SearchRoll } from '../records/facts';
import type { Die, LogEvent } from '../records/log';
import { formatTime } from '../time/clock';
import { BROUGHT } from './checks';
import { saySubsections, sayTotal } from './lazybones';
import { sayDuration } from './time';

type Sentences = (string | false | undefined)[];

const CS = 'Concealment Score (CS)';

/** "1", "1–3", "1, 4 or 6" */
function sayFaces(faces: readonly number[]): string {
  const [low = 0, high = 0] = [faces[0], faces.at(-1)];
  return high - low + 1 === faces.length ? saySpan({ low, high }) : listed(faces, 'or');
}

function explainThrow({ face, brings, delay, due }: CheckFacts['throws'][number]): string | undefined {
  if (!brings) return undefined;
  if (!delay) return `The ${face} brings ${BROUGHT[brings]}.`;
  const at = due === undefined ? '' : `, so it is due at ${formatTime(due)}`;
  return `The ${face} brings an encounter. Its delay is ${delay} less 1, or ${counted(delay - 1, 'hour')}${at}.`;
}

/** The throws of one check, which may have come round several times, are told together. */
function explainChecks(checks: readonly CheckFacts[]): Sentences {
  const distinct = checks.filter((check, index) => checks.findIndex(({ name }) => name === check.name) === index);
  return distinct.flatMap(({ name, sides, n, dicePerN, encounterOn }) => {
    const throws = checks.flatMap((check) => (check.name === name ? check.throws : []));
    const danger = n === undefined ? '' : `This hex’s encounter number (N) is ${n}. `;
    const rule = encounterOn.length > 0 ? `, with an encounter on ${sayFaces(encounterOn)}` : '';
    const dice = dicePerN ? `that many d${sides}` : `a d${sides}`;
    const faces = throws.length > 0 ? ` It came up ${listed(throws.map(({ face }) => face))}.` : '';
    const results = throws.map(explainThrow).filter(Boolean).join(' ') || 'Nothing comes of it.';
    return `${danger}The ${name} roll is ${dice}${rule}.${faces} ${results}`;
  });
}

function explainEntry({ terrain, road, dark, mp, weatherMp, minutes, lost, checks }: FactsOf<'entered'>): Sentences {
  const counting = [road && 'the road', weatherMp !== 0 && 'the weather', dark && 'the dark'].flatMap((it) => it || []);
  const allowing = counting.length > 0 ? `, allowing for ${listed(counting)}` : '';
  const points = `${toTenths(mp)} movement point${mp === 1 ? '' : 's'} (MP)`;
  return [
    lost &&
      `Off the road, a d6 of ${saySpan({ low: 1, high: lost.chance })} leads them astray. It came up ${lost.face}, so they ${lost.veer ? `veer to the ${lost.veer}` : 'keep their way'}.`,
    `Crossing this hex of ${terrain} costs ${points}${allowing}. At the party’s pace that is ${sayDuration(minutes)}.`,
    ...explainChecks(checks),
  ];
}

function explainRoll(roll: SearchRoll, concealment: number): string {
  return `Their roll is ${sayTotal(roll)}, which ${finds(roll.total, concealment) ? 'reaches' : 'falls short of'} ${concealment}.`;
}

function explainLazybones({ content, concealment, searches, attempt, tried }: FactsOf<'lazybones'>): Sentences {
  const { face, score } = concealment;
  const there = searches.filter(({ subsection }) => subsection === content);
  const looked = saySubsections(searches.map(({ subsection }) => subsection));
  return [
    `Where: the Content die hides it in subsection ${content}, and they search ${looked}.`,
    there.length === 0
      ? 'They look in the wrong place, so the other two dice do not matter this time.'
      : `How well: its ${CS} is ${score === face ? score : `${face} + ${score - face} = ${score}`}, and a search must reach that. ${there.map((roll) => explainRoll(roll, score)).join(' ')}`,
    attempt > 1 && `They have searched this hex ${attempt} times, in ${saySubsections(tried)}.`,
  ];
}

function explainSearch({ searches, checks }: FactsOf<'searched'>): Sentences {
  return [
    `A search party rolls a die and adds its PCs. It finds whatever is in its subsection with a ${CS} no higher than that.`,
    ...searches.map((roll) => {
      const missed = roll.missed.map(
        ({ name, concealment }) => ` That falls short of ${name}, with CS ${concealment}.`,
      );
      const empty = roll.found === 0 && missed.length === 0 ? ' Nothing is hidden there.' : '';
      return `In subsection ${roll.subsection} the roll is ${sayTotal(roll)}.${missed.join('')}${empty}`;
    }),
    ...explainChecks(checks),
  ];
}

function explainFind({ feature, how, search, concealment, pcs, added }: FactsOf<'found'>): Sentences {
  const score = `${feature.name} has a ${CS} of ${concealment}.`;
  const spotted = `${score} A party notices anything whose CS is no more than its number of PCs, and it has ${pcs}.`;
  return [
    added && `This hex was not prepared, so Hexwatch rolled ${feature.name} for it.`,
    search && `${score} ${explainRoll(search, concealment)}`,
    how === 'spotted' && (concealment > 0 ? spotted : `${feature.name} is in plain sight.`),
    how === 'revealed' && `${feature.name} is found without a roll. What is least well hidden is found first.`,
  ];
}

/** "The dice were: Reaction 5 and 3 on 2d6; Surprise 1 on a d6." */
function explainDice(dice: readonly Die[]): string {
  const runs: { purpose: string; sides: number; faces: number[] }[] = [];
  for (const { purpose, sides, face } of dice) {
    const last = runs.at(-1);
    if (last?.purpose === purpose && last.sides === sides) last.faces.push(face);
    else runs.push({ purpose, sides, faces: [face] });
  }
  const said = runs.map(
    ({ purpose, sides, faces }) => `${purpose} ${listed(faces)} on ${faces.length > 1 ? faces.length : 'a '}d${sides}`,
  );
  return `The dice were: ${said.join('; ')}.`;
}

function explainFacts(facts: Facts, { dice }: LogEvent): Sentences {
  const rolled = dice.length > 0 && explainDice(dice);
  switch (facts.kind) {
    case 'entered':
      return explainEntry(facts);
    case 'lazybones':
      return explainLazybones(facts);
    case 'searched':
      return explainSearch(facts);
    case 'found':
      return explainFind(facts);
    case 'searchBrokenOff':
      return ['A search needs its whole watch before anyone rolls to find anything.', ...explainChecks(facts.checks)];
    case 'explored':
    case 'checked':
      return explainChecks(facts.checks);
    case 'camped':
      return [
        ...explainChecks(facts.checks),
        'A night is rolled for once. Any delay runs from nightfall, and ends by dawn.',
      ];
    case 'encounter':
      return [
        facts.signed ? 'They meet whatever left the last sign.' : 'It was rolled on this hex’s wandering table.',
        facts.early && 'It was due later, but a hex’s encounters happen before the party leaves it.',
        facts.onWatch && `The named PCs share the night in turns, and this is the turn of ${facts.onWatch}.`,
        rolled,
      ];
    case 'sign':
      return ['It was rolled on this hex’s wandering table, and is kept for the next encounter.', rolled];
    case 'happened':
      return [`The words are those that House rules give for ${facts.source}.`, rolled];
    case 'rations':
      return [rolled, facts.carried === undefined && 'The party has no supply named Rations, so nothing was added.'];
    case 'weather':
      return [rolled, facts.mp !== 0 && `It changes each hex’s cost in movement points (MP) by ${facts.mp}.`];
    case 'passed':
      return [
        facts.countedAs !== 'site' && 'Time passed by hand throws no dice. Whatever was already due still comes.',
      ];
    case 'turnedBack':
      return ['The way back takes as long as the way in did, and shakes off the encounters of the hex they leave.'];
    default:
      return [rolled];
  }
}

/** How an event was rolled, in plain sentences. Where there is nothing to explain, it has only its quiet line. */
export function explain(event: LogEvent): string[] {
  const sentences = event.facts ? explainFacts(event.facts, event).flatMap((it) => it || []) : [];
  return sentences.length > 0 || !event.working ? sentences : [event.working];
}
