import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { RestorePoint } from '../../../storage/restore-points';
import { Problem } from '../../kit/Field';
import { Section } from '../../kit/Page';
import { toast } from '../../kit/toast';
import { dated, libraryChanges } from '../../shared/saves/library';
import { openCampaign } from '../../shared/saves/open';
import { ask } from '../../shared/session/ask';
import { messageOf } from '../../shared/session/send';
import { Row } from './CampaignList';

function about({ at, hex, hexes, after }: RestorePoint): string {
  return `${dated(at)} · at ${hex}${after ? `, after ${after}` : ''} · ${counted(hexes, 'hex', 'hexes')} on the map`;
}

/** `whenNone` is said if the campaign has no points; without it, nothing is shown. */
export function RestorePoints(props: { id: string; title: string; whenNone?: string }): JSX.Element | null {
  const { id, title, whenNone } = props;
  const [points, setPoints] = useState<RestorePoint[]>();
  const [problem, setProblem] = useState<string>();
  const [share, setShare] = useState<number>();

  useEffect(() => {
    ask('restorePoints', { id }).then(setPoints, (error: unknown) => setProblem(messageOf(error)));
  }, [id]);

  async function openCopy(at: number): Promise<void> {
    setShare(0);
    try {
      const copy = await ask('copyPoint', { id, at }, setShare);
      if (await openCampaign(copy.id)) toast('This is a copy. The original is unchanged.');
      libraryChanges.value++;
    } catch (error) {
      setProblem(messageOf(error));
    }
    setShare(undefined);
  }

  if (!problem && !points?.length && !(points && whenNone)) return null;
  return (
    <Section title={title}>
      {points?.length === 0 && <p class="soft">{whenNone}</p>}
      {points?.toReversed().map((point) => (
        <Row key={point.at} title={`Day ${point.day}, Watch ${point.watch}`} hint={about(point)}>
          <button
            type="button"
            aria-label={`Open a copy from ${dated(point.at)}`}
            disabled={share !== undefined}
            onClick={() => openCopy(point.at)}
          >
            Open a copy
          </button>
        </Row>
      ))}
      {share !== undefined && <progress class="saves-progress" aria-label="Making the copy" value={share} />}
      <Problem>{problem}</Problem>
    </Section>
  );
}
