import { ChevronLeft, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped, listed } from '../../../core/common/words';
import type { Page } from '../../../core/records/page';
import { Field } from '../../kit/Field';
import { go, href } from '../../kit/route';
import { Switch } from '../../kit/Switch';
import { TextArea } from '../../kit/TextArea';
import { toast } from '../../kit/toast';
import { readDraft, writeDraft } from '../../shared/device/drafts';
import { PageText } from '../../shared/notebook/PageText';
import { ask, useQuery } from '../../shared/session/ask';
import { act, refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';

const MOST_NAMED = 4;

/** Saved on leaving, not as it is typed: on its way to "Goblins" a title would capture every link to "Goblin". */
function Title({ page: { id, title }, onEnter }: { page: Page; onEnter(): void }): JSX.Element {
  const draftKey = `hexwatch-title-${view.id.value}-${id}`;
  const unsaved = useRef(readDraft(draftKey) || undefined);
  const [draft, setDraft] = useState<{ text: string; error?: string | undefined }>();
  // Nothing is unsaved here but a title that was being typed when the app was closed.
  useLayoutEffect(() => setDraft(unsaved.current === undefined ? undefined : { text: unsaved.current }), [title]);

  async function save(): Promise<void> {
    const text = unsaved.current;
    if (text === undefined) return;
    unsaved.current = undefined;
    const error = refusalOf(await send({ type: 'renamePage', id, title: text }));
    if (unsaved.current === undefined) writeDraft(draftKey, '');
    if (error) setDraft({ text, error });
  }
  // Back takes the field away without its ever losing the focus.
  useEffect(() => () => void save(), []);

  return (
    <Field label="Title" hideLabel error={draft?.error}>
      {(control) => (
        <TextArea
          {...control}
          class="notebook-title"
          rows={1}
          enterkeyhint="next"
          value={draft?.text ?? title}
          onInput={({ currentTarget: { value: text } }) => {
            unsaved.current = text;
            writeDraft(draftKey, text);
            setDraft({ text });
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing) return;
            event.preventDefault();
            onEnter();
          }}
          onBlur={save}
        />
      )}
    </Field>
  );
}

async function deletePage({ id, title }: Page): Promise<void> {
  const { entries, count } = await ask('backlinks', { page: id });
  if (!(await act({ type: 'deletePage', id }))) return;
  const names = entries.slice(0, MOST_NAMED).map((entry) => entry.title);
  if (count > names.length) names.push(`${grouped(count - names.length)} more`);
  const linking = count === 0 ? 'Nothing links' : `${listed(names)} still ${count === 1 ? 'links' : 'link'}`;
  go('notebook');
  toast(`Deleted “${title}”. ${linking} to it. Undo brings it back.`);
}

export function OpenPage({ id }: { id: string }): JSX.Element {
  const page = useQuery('page', { id });
  const article = useRef<HTMLElement>(null);
  const focusText = (): void => article.current?.querySelector<HTMLElement>('.text-editor textarea')?.focus();
  // An empty page is opened to be written on.
  useLayoutEffect(() => {
    if (page?.text === '') focusText();
  }, [page?.id]);

  return (
    <article ref={article} class="notebook-page stack">
      <a class="button plain notebook-back" href={href('notebook')}>
        <ChevronLeft /> All pages
      </a>
      {page === null && <p>That page is no longer in the notebook.</p>}
      {page && (
        <>
          <h1 class="unseen">{page.title}</h1>
          <Title page={page} onEnter={focusText} />
          <PageText page={page} />
          <footer>
            <Switch
              label="Share with the players"
              hint="It goes into their handout, up to any “Referee:”."
              checked={page.shared === true}
              onChange={(shared) => act({ type: 'sharePage', id, shared })}
            />
            <button type="button" class="plain danger" onClick={() => deletePage(page)}>
              <Trash2 /> Delete page
            </button>
          </footer>
        </>
      )}
    </article>
  );
}
