import { ArrowDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, grouped } from '../../../../core/common/words';
import type { Choices as ImportChoices } from '../../../../formats/plan';
import type { Preview } from '../../../../formats/preview';
import type { Reading } from '../../../../worker/files/importing';
import { Switch } from '../../../kit/Switch';
import { toast } from '../../../kit/toast';
import { Fold } from '../../../shared/forms/Fold';
import { ask } from '../../../shared/session/ask';
import { messageOf, send } from '../../../shared/session/send';
import { OtherReadings, Questions } from './DocumentChoices';
import { MapPart } from './MapPart';
import { PreviewSheet } from './PreviewSheet';
import { Remarks } from './Remarks';
import { TablesPart } from './TablesPart';
import './preview.css';

export interface PartProps {
  preview: Preview;
  choices: ImportChoices;
  choose(changed: ImportChoices): void;
}

interface Props {
  reading: Reading;
  first: Preview;
  onClose(imported: boolean): void;
}

export function ImportSheet({ reading, first, onClose }: Props): JSX.Element {
  const [preview, setPreview] = useState(first);
  const [choices, setChoices] = useState<ImportChoices>({});
  const [problem, setProblem] = useState<string>();
  const latest = useRef(choices);
  const remarks = useRef<HTMLDivElement>(null);

  async function show(next: ImportChoices): Promise<void> {
    latest.current = next;
    setChoices(next);
    try {
      const answer = await ask('previewImport', { ...reading, choices: next }, () => {});
      if (latest.current === next) setPreview(answer);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  async function bringIn(): Promise<void> {
    const token = await ask('stageImport', { ...reading, choices: latest.current }, () => {});
    const sent = await send({ type: 'staged', token });
    if (sent.status === 'refused') throw new Error(sent.message);
    toast('Imported. One Undo takes it back.');
    onClose(true);
  }

  const part: PartProps = { preview, choices, choose: (changed) => show({ ...latest.current, ...changed }) };
  return (
    <PreviewSheet
      summary={preview.summary}
      problem={problem ?? preview.problem}
      onImport={bringIn}
      onClose={() => onClose(false)}
    >
      {preview.warnings.map((warning) => (
        <p key={warning} class="files-warning">
          {warning}
        </p>
      ))}
      <Questions {...part} />
      {preview.remarkCount > 0 && (
        <button type="button" class="quiet files-pointer" onClick={() => remarks.current?.scrollIntoView()}>
          {counted(preview.remarkCount, 'thing')} to check <ArrowDown />
        </button>
      )}
      {preview.importedBefore && (
        <Switch
          label="Update the earlier import"
          hint="A file of this name came in before. What you have changed since stays."
          checked={choices.replaceEarlier ?? true}
          onChange={(replaceEarlier) => part.choose({ replaceEarlier })}
        />
      )}
      {(preview.hexes.length > 0 || preview.documents.some(({ columns }) => columns.length > 0)) && (
        <MapPart {...part} />
      )}
      {preview.drafts.length > 0 && <TablesPart {...part} />}
      {preview.pageCount > 0 && <Pages {...part} />}
      <OtherReadings {...part} />
      {preview.remarkCount > 0 && (
        <div ref={remarks}>
          <Remarks remarks={preview.remarks} count={preview.remarkCount} />
        </div>
      )}
    </PreviewSheet>
  );
}

function Pages({ preview: { pages, pageCount } }: PartProps): JSX.Element {
  return (
    <Fold title="Pages for the notebook" hint={`${grouped(pageCount)}, private`}>
      <ul class="files-list">
        {pages.map(({ title, text }) => (
          <li key={title}>
            <b>{title}</b> <small class="prose">{text}</small>
          </li>
        ))}
      </ul>
      {pageCount > pages.length && <small>And {grouped(pageCount - pages.length)} more.</small>}
    </Fold>
  );
}
