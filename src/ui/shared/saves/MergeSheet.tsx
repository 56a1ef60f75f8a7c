import './saves.css';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Answers } from '../../../core/merge/campaigns';
import type { Question } from '../../../core/merge/describing';
import type { Side } from '../../../core/merge/record';
import type { Previewed } from '../../../worker/campaign/merging';
import type { DescribedCampaign } from '../../../worker/queries/campaign';
import { Problem } from '../../kit/Field';
import { go } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { toast } from '../../kit/toast';
import { ask } from '../session/ask';
import { allSent, messageOf } from '../session/send';
import { sendStorage } from '../session/send-storage';
import { catchUp } from '../session/tabs';
import { view } from '../session/view';
import { dated } from './library';
import { openCampaign } from './open';

const SIDES: [Side, string][] = [
  ['ours', 'Here'],
  ['theirs', 'In the file'],
];

/** Past this many questions there are buttons that answer them all. */
const FEW = 3;
/** An import that was repeated on both devices can clash in thousands of hexes. */
const MOST_SHOWN = 100;

function Clash({
  question,
  answer,
  onAnswer,
}: {
  question: Question;
  answer: Side;
  onAnswer(side: Side): void;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{question.about}</legend>
      <div class="choices saves-sides">
        {SIDES.map(([side, title]) => (
          <label key={side}>
            <input type="radio" name={name} checked={side === answer} onChange={() => onAnswer(side)} />
            <small>{title}</small> <span>{question.values[side]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Clashes(props: { questions: Question[]; answers: Answers; onChange(answers: Answers): void }): JSX.Element {
  const { questions, answers, onChange } = props;
  const answerAll = (side: Side): void => onChange(Object.fromEntries(questions.map(({ key }) => [key, side])));
  return (
    <>
      <p>
        <b>Both devices changed {questions.length === 1 ? 'this' : 'these'}. Which stands?</b> The log keeps the other.
      </p>
      {questions.length > FEW && (
        <div class="row">
          {SIDES.map(([side, title]) => (
            <button key={side} type="button" onClick={() => answerAll(side)}>
              All as {title.toLowerCase()}
            </button>
          ))}
        </div>
      )}
      {questions.slice(0, MOST_SHOWN).map((question) => (
        <Clash
          key={question.key}
          question={question}
          answer={answers[question.key] ?? question.suggested}
          onAnswer={(side) => onChange({ ...answers, [question.key]: side })}
        />
      ))}
      {questions.length > MOST_SHOWN && (
        <p class="soft">
          {questions.length - MOST_SHOWN} more follow the two buttons above, or else stay as they are here.
        </p>
      )}
    </>
  );
}

interface Props {
  file: Blob;
  /** Where the file's party stands, and when it was last played. */
  about: string;
  into: DescribedCampaign;
  onCopy(onProgress: (share: number) => void): Promise<void>;
  onClose(): void;
}

/** The preview of a backup whose campaign is already here. Closing it cancels whatever is under way. */
export function MergeSheet({ file, about, into, onCopy, onClose }: Props): JSX.Element {
  const [preview, setPreview] = useState<Previewed>();
  const [answers, setAnswers] = useState<Answers>({});
  const [job, setJob] = useState<{ name: string; controller: AbortController }>();
  const [share, setShare] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const campaign = into.id;

  /** A new job cancels the one before, so a copy need not wait for the comparison. */
  async function start(name: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const started = { name, controller: new AbortController() };
    const { signal } = started.controller;
    setJob(started);
    setShare(undefined);
    setProblem(undefined);
    await work(signal).catch((error: unknown) => signal.aborted || setProblem(messageOf(error)));
    setJob((present) => (present === started ? undefined : present));
  }

  async function compare(signal: AbortSignal): Promise<void> {
    await allSent();
    setPreview(await ask('previewMerge', { campaign, file }, setShare, signal));
  }

  async function merge({ token, revision, questions }: Previewed, signal: AbortSignal): Promise<void> {
    const all = Object.fromEntries(questions.map(({ key, suggested }) => [key, answers[key] ?? suggested]));
    await sendStorage(
      { type: 'merge', campaign, file, token, revision, answers: all },
      { onProgress: setShare, signal },
    );
    // A merge that was cancelled too late has been saved, and must be shown like any other.
    await catchUp();
    onClose();
    if (campaign === view.id.value) go();
    else await openCampaign(campaign);
    toast('Merged. Undo takes it back.');
  }

  useEffect(() => () => job?.controller.abort(), [job]);
  useEffect(() => {
    void start('Comparing', compare);
    return () => void ask('forgetMerge', {}).catch(() => undefined);
  }, []);

  const isWriting = job !== undefined && job.name !== 'Comparing';
  return (
    <Sheet
      title="Import preview"
      onClose={onClose}
      footer={
        <div class="stack grow">
          <Problem>{problem}</Problem>
          {job && <progress class="saves-progress" aria-label={job.name} value={share} />}
          <div class="row">
            <button type="button" onClick={() => (isWriting ? onClose() : start('Copying', () => onCopy(setShare)))}>
              {isWriting ? 'Cancel' : 'Open as a copy'}
            </button>
            <button
              type="button"
              class="primary"
              disabled={!preview || Boolean(job)}
              onClick={() =>
                preview && (preview.summary ? start('Merging', (signal) => merge(preview, signal)) : onClose())
              }
            >
              Merge
            </button>
          </div>
        </div>
      }
    >
      <p class="saves-summary" aria-live="polite">
        {preview ? preview.summary || 'Nothing new in this file' : problem ? 'It cannot be merged' : 'Comparing…'}
      </p>
      <p class="saves-line">
        <b>{into.name}</b>, here{' '}
        <small>{[into.whereabouts, `last played ${dated(into.changedAt)}`].filter(Boolean).join(' · ')}</small>
      </p>
      <p class="saves-line">
        In the file <small>{about}</small>
      </p>
      {preview?.remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {preview && preview.questions.length > 0 && (
        <Clashes questions={preview.questions} answers={answers} onChange={setAnswers} />
      )}
    </Sheet>
  );
}
