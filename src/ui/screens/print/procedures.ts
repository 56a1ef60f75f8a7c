import { counted, listed } from '../../../core/common/words';
import { saySpan } from '../../../core/dice/spans';
import type { Rules } from '../../../core/records/rules';
import { formatTime } from '../../../core/time/clock';
import { sayCheck, sayDark, sayLost, sayOwnActivity, sayRoad } from '../../../core/wording/procedure';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { rolledScore } from '../../shared/odds/wording';

/** Steps that are `ordered` are done in turn. Words between asterisks are bold. */
export interface Procedure {
  title: string;
  ordered?: boolean;
  steps: (string | false | undefined)[];
}

const GRIDS = { 6: 'triangles', 12: 'lozenges', 30: 'one-mile hexes' };

/** "none on 1–2, one on 3–5, two on 6" */
function hiddenByFace({ oneHiddenFrom, twoHiddenFrom }: Rules): string {
  return [
    { count: 'none', low: 1, high: Math.min(oneHiddenFrom, twoHiddenFrom) - 1 },
    { count: 'one', low: oneHiddenFrom, high: twoHiddenFrom - 1 },
    { count: 'two', low: twoHiddenFrom, high: 6 },
  ]
    .filter(({ low, high }) => low <= high)
    .map((faces) => `${faces.count} on ${saySpan(faces)}`)
    .join(', ');
}

/** The procedures of play, with this campaign's numbers in them. */
export function proceduresOf(rules: Rules): Procedure[] {
  const { grid, searchDie } = rules;
  const concealment = rolledScore(rules);
  const details = (['reaction', 'surprise', 'distance'] as const).filter((detail) => rules[detail]);
  return [
    {
      title: 'Time',
      steps: [
        `A watch is *${rules.watchHours} hours*, ${24 / rules.watchHours} to the day${rules.watchNames.length > 0 ? `: ${listed(rules.watchNames)}` : ''}. Dawn is at ${formatTime(rules.dawn)}, nightfall at ${formatTime(rules.nightfall)}.`,
        `A day holds ${counted(rules.travelHours, 'hour')} of travel and ${rules.awakeHours} awake. A night’s rest is ${counted(rules.restHours, 'hour')}.`,
        `Inside a site, count turns of ${counted(rules.turnMinutes, 'minute')}.`,
      ],
    },
    {
      title: 'Entering a hex',
      ordered: true,
      steps: [
        sayLost(rules),
        rules.checks.some(({ when, off }) => when === 'enter' && !off) &&
          'Throw the checks for entering. Their encounters come as the party leaves, if that is sooner.',
        'They notice any feature with a *CS no higher than their PCs*.',
        ['They pay the hex’s MP in time.', sayRoad(rules), sayDark(rules)].filter(Boolean).join(' '),
      ],
    },
    {
      title: 'Checks and activities',
      steps: [
        ...rules.checks.map((check) => !check.off && `*${check.name}.* ${sayCheck(check, rules)}`),
        ...rules.activities.map(sayOwnActivity),
      ],
    },
    {
      title: 'Searching',
      ordered: true,
      steps: [
        `Each search party chooses one of the ${grid} ${GRIDS[grid]}, or throws a *d${grid}* among the least searched.`,
        `Anything moving throws a d${grid} for its new place.`,
        'A watch goes by.',
        `Each throws *1d${searchDie} + its PCs*, and finds whatever is there with that CS or lower.`,
      ],
    },
    {
      title: 'Lazybones',
      steps: [
        `*Content* d${grid} and *Searched* d${grid}: if they differ, Wrong spot.`,
        `If they match, *Search* (1d${searchDie} + PCs) must reach *Concealment* (${concealment}) or it Stays hidden.`,
        'Another search of that hex keeps Content and Concealment.',
      ],
    },
    {
      title: 'Encounters',
      steps: [
        'Roll the hex’s wandering table. For creatures or a faction, roll what it is about.',
        rules.checks.some(({ off, rows }) => !off && rows.some(({ does }) => does === 'sign')) &&
          'For a *sign*, roll who left it. They are the next encounter.',
        details.length > 0 && `Then roll ${listed(details)}.`,
        'A Special goes by wildness. Place it with a *d30*.',
        `A second wonder is a landmark. With ${counted(rules.featureCap, 'feature')} in the hex, a Special leads back to a known one.`,
      ],
    },
    {
      title: 'Stocking',
      steps: [
        `Sparse: *${rules.obviousTwelfths} in 12* hexes have an obvious feature. Hidden ones go by a *d6*: ${hiddenByFace(rules)}. At most ${counted(rules.sparseCap, 'feature')} to a hex.`,
        'Westmarch: a faction, an adventure site and a wonder, placed with a *d30*.',
      ],
    },
    {
      title: 'Features and bases',
      steps: [
        `CS is 0 for the obvious, and *${concealment}* if you are unsure. Hirelings never count as PCs.`,
        `Fortifying makes a base: one step less wild${numbersInUse(rules).n ? `, and N less ${rules.tamingN}, but no lower than 1` : ''}.`,
      ],
    },
  ];
}
