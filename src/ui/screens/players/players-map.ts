import { useEffect, useState } from 'preact/hooks';
import type { ChartFeature, ChartHex } from '../../../core/map/chart';
import type { KnownHex, PlayerView } from '../../../core/players/player-view';
import { HexIndex } from '../../shared/map/draw/hex-index';
import type { Scene } from '../../shared/map/draw/scene';
import { ask } from '../../shared/session/ask';
import { messageOf } from '../../shared/session/send';

export interface PlayersMap {
  view: PlayerView;
  scene: Omit<Scene, 'dark'> & { hexes: HexIndex };
}

function charted({ label, terrain, base, searched, features }: KnownHex, trodden: ReadonlySet<string>): ChartHex {
  const marks = features.map(
    ({ name, kind, point }): ChartFeature => ({ name, kind: kind ?? 'other', status: 'found', ...point }),
  );
  return { label, terrain, base, searched, features: marks, seen: true, visited: trodden.has(label) || undefined };
}

async function fetchMap(campaign: string): Promise<PlayersMap> {
  const { view, picture } = await ask('playerView', { campaign });
  const { layout, hexes, stretches, terrains, grid, parties } = view;
  const trodden = new Set(parties.flatMap(({ trail }) => trail));
  const hexIndex = new HexIndex(layout).update(
    hexes.map((hex) => charted(hex, trodden)),
    [],
    stretches,
  );
  const underlay = picture && { ...picture, image: await createImageBitmap(picture.image) };
  const scene = { hexes: hexIndex, hexIndex, edition: view, terrains, grid, parties, picture: underlay };
  return { view, scene };
}

/** The players' map, kept up with whatever the referee does in another window. */
export function usePlayersMap(campaign: string): { map?: PlayersMap; problem?: string } {
  const [state, setState] = useState<{ map?: PlayersMap; problem?: string }>({});
  useEffect(() => {
    let queue: Promise<void> = Promise.resolve();
    let waiting = false;
    function refresh(): void {
      if (waiting || document.hidden) return;
      waiting = true;
      queue = queue.then(async () => {
        waiting = false;
        setState(
          await fetchMap(campaign).then(
            (map) => ({ map }),
            (error: unknown) => ({ problem: messageOf(error) }),
          ),
        );
      });
    }
    const channel = new BroadcastChannel('hexwatch');
    channel.onmessage = ({ data }) => data === campaign && refresh();
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      channel.close();
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [campaign]);
  return state;
}
