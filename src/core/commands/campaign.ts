import { newParty, paceNamed } from '../campaign/new-campaign';
import { refuse } from '../common/refusal';
import { sameName } from '../common/words';
import type { Game } from '../engine/game';
import { required } from '../engine/world';
import { keepWarningLevels } from '../procedures/supplies';
import { setTray } from '../procedures/tray';
import { findTheWay } from '../procedures/whereabouts';
import type { Campaign } from '../records/campaign';
import type { Party } from '../records/party';

function freePartyName(game: Game): string {
  const parties = game.all('party');
  let number = parties.length + 1;
  while (parties.some(({ name }) => sameName(name, `Party ${number}`))) number++;
  return `Party ${number}`;
}

export const campaignCommands = {
  editCampaign(
    game: Game,
    { fields }: { fields: Partial<Pick<Campaign, 'name' | 'ownDice' | 'ownTableDice'>> },
  ): string {
    Object.assign(game.edit('campaign'), fields);
    return fields.name === undefined ? 'dice setting' : 'renaming the campaign';
  },

  editParty(game: Game, { fields }: { fields: Partial<Pick<Party, 'name' | 'pcs' | 'hirelings' | 'pace'>> }): string {
    const { party } = game;
    const before = { ...party };
    Object.assign(party, fields);
    keepWarningLevels(party, before);
    if (fields.pcs !== undefined) setTray(game, { pcs: party.pcs });
    return 'editing the party';
  },

  namePc({ party }: Game, { index, name }: { index: number; name: string }): string {
    const length = Math.max(party.names.length, Math.min(index + 1, party.pcs));
    party.names = Array.from({ length }, (_, at) => (at === index ? name : (party.names[at] ?? '')));
    return 'naming a PC';
  },

  /** It sets out from home, if there is one, at the present party's time. */
  addParty(game: Game): string {
    const { hex, believed, clock } = game.party;
    const party = newParty(game.newId(), freePartyName(game), game.campaign.home ?? believed ?? hex, clock);
    game.put('party', party.id, { ...party, pace: paceNamed(game.rules) });
    game.edit('campaign').party = party.id;
    return 'adding a party';
  },

  switchParty(game: Game, { id }: { id: string }): string {
    game.edit('campaign').party = required(game, 'party', id).id;
    return 'switching party';
  },

  removeParty(game: Game, { id }: { id: string }): string {
    const other = game.all('party').find((party) => party.id !== id) ?? refuse('A campaign needs a party.');
    // Once the party is gone it cannot be set right, so what it found while lost goes on the players' map here.
    findTheWay(game, game.edit('party', id));
    if (game.campaign.party === id) game.edit('campaign').party = other.id;
    // The recap needs the name and hours of a party that is gone.
    const { name, hex, clock, totals } = required(game, 'party', id);
    game.log({ kind: 'prep', title: `Removed ${name || 'a party'}`, standings: [{ id, name, hex, clock, totals }] });
    game.remove('party', id);
    game.remove('card', id);
    game.remove('tray', id);
    return 'removing the party';
  },
};
