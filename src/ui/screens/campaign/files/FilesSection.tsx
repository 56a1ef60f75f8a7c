import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Field } from '../../../kit/Field';
import { Section } from '../../../kit/Page';
import { TextArea } from '../../../kit/TextArea';
import { takeSharedFile } from '../../../shared/device/shared-file';
import { ExportButtons, type Offer } from '../../../shared/files/ExportButtons';
import { ask } from '../../../shared/session/ask';
import { messageOf, newToken } from '../../../shared/session/send';
import { droppedFiles, type Opened, openFiles } from './chosen-file';
import { ImportSheet } from './ImportSheet';
import { ProcedureSheet } from './ProcedureSheet';
import { RestoreSheet } from './RestoreSheet';

const OFFERS: Offer[] = [
  {
    title: 'Hex key',
    format: 'CSV',
    ending: 'key.csv',
    about: 'Every hex’s terrain, name, notes and features, secrets included, for a spreadsheet.',
    wanted: { what: 'key' },
  },
  {
    title: 'Hex map',
    format: 'Text Mapper',
    ending: 'map.txt',
    about: 'Every hex’s terrain and name, with obvious sites, roads and rivers.',
    wanted: { what: 'map' },
  },
  {
    title: 'Random tables',
    format: 'Markdown',
    ending: 'tables.md',
    about: 'The tables that you have made, changed or imported. If there are none yet, the built-in ones.',
    wanted: { what: 'tables' },
  },
  {
    title: 'Referee’s copy',
    format: 'Markdown',
    ending: 'referee.md',
    about: 'The whole campaign and its log, secrets included. It is for reading, and is not a backup.',
    wanted: { what: 'campaign', audience: 'referee' },
  },
  {
    title: 'Handout',
    format: 'Markdown, no secrets',
    ending: 'players.md',
    about:
      'For the players: only the land they have seen, what they have found, shared pages and what they know of the log.',
    wanted: { what: 'campaign', audience: 'players' },
  },
  {
    title: 'Players’ page',
    format: 'Web page, no secrets',
    ending: 'players.html',
    about: 'One file for the group’s chat, with the players’ map, their finds, shared pages and the story so far.',
    wanted: { what: 'campaign', audience: 'players' },
  },
];

type Way = 'file' | 'paste';

function forget(): void {
  ask('forgetImport', {}).catch(() => undefined);
}

export function FilesSection({ shared }: { shared: boolean }): JSX.Element {
  const [pasted, setPasted] = useState('');
  const [reading, setReading] = useState<{ share?: number }>();
  const [problem, setProblem] = useState<{ way: Way; message: string }>();
  const [opened, setOpened] = useState<Opened & { way: Way }>();

  async function take(way: Way, files: File[] | Promise<File[]>): Promise<void> {
    setProblem(undefined);
    setReading({});
    try {
      const wanted = { id: newToken(), files: await files, choices: {} };
      setOpened({ way, ...(await openFiles(wanted, (share) => setReading((now) => now && { share }))) });
    } catch (error) {
      setProblem({ way, message: messageOf(error) });
    }
    setReading(undefined);
  }

  useEffect(() => {
    if (!shared) return;
    takeSharedFile().then((file) =>
      file
        ? take('file', [file])
        : setProblem({ way: 'file', message: 'No shared file is waiting. Choose it here instead.' }),
    );
  }, [shared]);

  // Files can be dropped anywhere on the screen.
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') take('file', droppedFiles(event.dataTransfer));
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function close(imported: boolean): void {
    if (imported && opened?.way === 'paste') setPasted('');
    setOpened(undefined);
    forget();
  }

  const errorOf = (way: Way): string | undefined => (problem?.way === way ? problem.message : undefined);
  return (
    <>
      <Section title="Bring in">
        <Field
          label="Import file"
          hint="A key, a map, tables, notes, a procedure or a backup. Choose several files or a zip if you like. You see it first."
          error={errorOf('file')}
        >
          {(control) => (
            <input
              {...control}
              type="file"
              multiple
              class="files-input"
              // The parsers load while the referee is still choosing.
              onClick={forget}
              onChange={({ currentTarget }) => {
                const files = [...(currentTarget.files ?? [])];
                // Cleared, so that choosing the same file again is a change too.
                currentTarget.value = '';
                if (files.length > 0) take('file', files);
              }}
            />
          )}
        </Field>
        {reading && <progress class="saves-progress" aria-label="Reading" value={reading.share} />}
        <Field label="Or paste text" error={errorOf('paste')}>
          {(control) => (
            <TextArea
              {...control}
              class="files-paste"
              rows={2}
              spellcheck={false}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          )}
        </Field>
        {pasted && (
          <button type="button" onClick={() => take('paste', [new File([pasted], '')])}>
            Preview
          </button>
        )}
      </Section>
      <Section title="Take away">
        <ExportButtons offers={OFFERS} />
      </Section>
      {opened &&
        ('backup' in opened ? (
          <RestoreSheet
            key={opened.reading.id}
            file={opened.file}
            backup={opened.backup}
            onClose={() => setOpened(undefined)}
          />
        ) : 'procedure' in opened ? (
          <ProcedureSheet key={opened.reading.id} procedure={opened.procedure} onClose={close} />
        ) : (
          <ImportSheet key={opened.reading.id} reading={opened.reading} first={opened.preview} onClose={close} />
        ))}
    </>
  );
}
