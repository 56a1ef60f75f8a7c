import type { Page } from '../../core/records/page';

/** A page's first line is what the card shows when an encounter names it. */
export const PAGES: Omit<Page, 'id'>[] = [
  {
    title: 'The Rent',
    shared: true,
    text: `Everything that you can see from these walls is rented. The Landlady, a giant, lives under the mountain and asks three things a year: a black ram, a silver thimble, and the tally stick to be notched.

Six days ago the rent went north, in good time. Last night the mule came home alone. If the rent is not at her door by dawn on Day 13, she will put four thousand people out. The castellan offers 300 gold for each of the three, and a tower of your own for the set.

- [ ] The black ram
- [ ] The silver thimble
- [ ] The tally stick

Referee: Read this aloud, then give them the three [[Rumours]]. The rest is in [[What happened]].`,
  },
  {
    title: 'What happened',
    text: `The steward, [[Osric Pell]], told [[the Alum Company]] which day the rent would travel. The Company wants the lease for itself and hired [[the Subtenants|outlaws]].

- The ram bolted to [[3129]].
- The thimble floated down to [[3132]].
- The tally went to [[2730]].
- The carrier saw who paid and is hiding at [[2929]].

**Ways to win**
Bring all three to [[3027]]. [[The Landlady]] will excuse:
- [ ] one for proof of the digging at [[3229]]
- [ ] one for her ring from [[3033]]
- [ ] one to anyone who can quote the clause at [[2630]]`,
  },
  {
    title: 'Rumours',
    text: `1. The wagon is lying at the ford, and nobody found a body.
2. The eel catchers have a new silver font.
3. The outlaws ate the ram.

Referee:
1. True. It is The Rent Wagon, in [[3029]].
2. True, in a way. It is The Silver Font, in [[3132]].
3. False, but the outlaws of [[2830]] have the tally.`,
  },
  {
    title: 'The Landlady',
    text: `A giant. She is exact, fair and lonely, and can smell a lie.

She lives behind [[3027]] and wants [[the Rent]] by dawn on Day 13. The ram is for the cat, as a friend. Her husband has sulked at [[2828]] for two centuries, since she threw her ring into [[3033]].`,
  },
  {
    title: 'Maud Tarrow',
    text: `The castellan: blunt, sleepless, and trusts her steward.

She holds [[3030]], and will hear nothing against [[Osric Pell]] without a paper to show for it. Her great-grandmother, eighty years dead, still looks after the lease at [[2630]].`,
  },
  {
    title: 'Osric Pell',
    text: `The steward, and the Company’s man. He rides a grey mare.

Each dusk he reports by pigeon to [[Sabra Gault]] where the party has gone. His wife is already aboard at [[3133]], with eleven heavy trunks.

**What would hang him**
- [ ] The carrier’s word, from [[2929]]
- [ ] The contract that he witnessed, at [[2730]]
- [ ] His letter to the sergeant at [[3028]]
- [ ] His notes, in the safe at [[3331]]`,
  },
  {
    title: 'Sabra Gault',
    text: `She peels an orange while she talks, and never says anything untrue.

She runs [[the Alum Company]] from [[3331]], and watched the ambush from above [[3029]]. On Day 10 she takes a new lease north.`,
  },
  {
    title: 'The Alum Company',
    text: `They want the rent to stay lost, and the lease for themselves.

[[Sabra Gault]] pays in tin tokens, good only at the Company shop. Her people go about 2d4 at a time, and are always polite in town. They dig at [[3229]], which the lease forbids, work debtors at [[3230]] and foul the river at [[3232]].`,
  },
  {
    title: 'The Subtenants',
    text: `Outlaws in green hoods, with 22 bows. They want a pardon and real money.

[[The Alum Company]] paid them in tokens, and they have begun to feel used. Captain Joss Quarrel has the tally at [[2730]]. Her price is a pardon, or her brother out of [[3230]]. Wat Rudd, the baker’s son, can be met any dawn at [[2830]].`,
  },
  {
    title: 'Goblin',
    text: `Armour as leather · 1 hit die · spanner d6 · morale 6

They are paid in boots, and never in pairs. Each carries 1d4 left ones.

*Put your own game’s figures on the first line. It shows whenever goblins are met.*`,
  },
  {
    title: 'Eel',
    text: `No armour · 1 hit die · bite d4 · morale 7

The water from [[3232]] has bleached and blinded them. They make for anything that splashes.`,
  },
];
