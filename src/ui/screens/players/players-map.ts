import { useEffect, useState } from 'preact/hooks';
import type { ChartFeature, ChartHex } from '../../../core/map/chart';
import type { KnownHex, PlayerView } from '../../../core/players/player-view';
import type { Answers } from '../../../worker/queries';
import { HexIndex } from '../../shared/map/draw/hex-index';
import type { Scene } from '../../shared/map/draw/scene';
import { useQueryState } from '../../shared/session/ask';
import { messageOf } from '../../shared/session/send';

export interface PlayersMap {
  view: PlayerView;
  scene: Omit<Scene, 'dark'>;
}

function charted({ label, terrain, base, searched, features }: KnownHex, trodden: ReadonlySet<string>): ChartHex {
  const marks = features.map(
    ({ name, kind, point }): ChartFeature => ({ name, kind: kind ?? 'other', status: 'found', ...point }),
  );
  return { label, terrain, base, searched, features: marks, seen: true, visited: trodden.has(label) || undefined };
}

async function mapOf({ view, picture }: Answers['playerView']): Promise<PlayersMap> {
  const { layout, hexes, stretches, terrains, grid, labelStyle, parties } = view;
  const trodden = new Set(parties.flatMap(({ trail }) => trail));
  const hexIndex = new HexIndex(layout).update(
    hexes.map((hex) => charted(hex, trodden)),
    [],
    stretches,
  );
  const underlay = picture && { ...picture, image: await createImageBitmap(picture.image) };
  return { view, scene: { hexes: hexIndex, edition: view, terrains, grid, labelStyle, parties, picture: underlay } };
}

/** The players' map, kept up with whatever the referee does in another window. */
export function usePlayersMap(campaign: string): { map?: PlayersMap; problem?: string } {
  const { answer, problem } = useQueryState('playerView', { campaign });
  const [state, setState] = useState<{ map?: PlayersMap; problem?: string }>({});
  useEffect(() => {
    if (!answer) return;
    let wanted = true;
    mapOf(answer).then(
      (map) => wanted && setState({ map }),
      (error: unknown) => wanted && setState({ problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [answer]);
  return problem ? { problem } : state;
}
