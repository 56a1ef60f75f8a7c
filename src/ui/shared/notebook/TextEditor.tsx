import { BookOpen, Hexagon } from 'lucide-preact';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { Field, type Labelled } from '../../kit/Field';
import { TextArea } from '../../kit/TextArea';
import { useTyping } from '../forms/typing';
import type { Request } from '../session/send';
import { offsetUnder } from './caret';
import { RichText } from './RichText';
import { type Suggesting, useSuggestions } from './suggesting';

interface Props extends Labelled {
  value: string;
  command(text: string): Request | string;
  placeholder?: string;
  /** See `RichText`. */
  marksSecret?: boolean;
  /** Tab stops at the text's links, dice and boxes. Otherwise it goes straight from one field to the next. */
  tabStops?: boolean;
}

/** The list hangs from an unseen copy of the text up to the link, which puts it under the line being typed. */
function Suggestions({ id, text, offer, choose }: Suggesting & { id: string; text: string }): JSX.Element | null {
  if (!offer) return null;
  return (
    <div class="text-suggesting">
      <span aria-hidden>{text.slice(0, offer.link.start + offer.link.typed.length)}</span>
      <div
        id={id}
        role="listbox"
        aria-label="Link to"
        ref={(list) => list?.scrollIntoView({ block: 'nearest' })}
        onMouseDown={(event) => event.preventDefault()}
      >
        {offer.suggestions.map(({ kind, title, detail }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the text box keeps the focus, and takes the keys.
          <div
            key={kind + title}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === offer.chosen}
            onClick={() => choose(index)}
          >
            {kind === 'hex' ? <Hexagon /> : <BookOpen />}
            <span>
              {title} <small>{detail}</small>
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

/**
 * Text that is edited in place and saved as it is typed. It is always a text box, with the `RichText` laid over it
 * until it has the focus. Give it a `key` if it can come to stand for another record.
 */
export function TextEditor({ value, command, placeholder, marksSecret, tabStops, ...labelled }: Props): JSX.Element {
  const { text, error, onInput, onBlur } = useTyping(value, command);
  const suggesting = useSuggestions();
  const [editing, setEditing] = useState(false);
  const listId = useId();
  const shown = useRef<HTMLDivElement>(null);
  const tapped = useRef<number>(undefined);

  function tick(value: string): void {
    onInput({ currentTarget: { value } });
    onBlur();
  }
  const latestTick = useRef(tick);
  latestTick.current = tick;

  function notePlace({ clientX, clientY }: PointerEvent): void {
    tapped.current = editing || !shown.current ? undefined : offsetUnder(shown.current, clientX, clientY);
  }

  // The words that were tapped may lie elsewhere in the text box, or even below its end.
  function placeCaret({ target, currentTarget }: TargetedMouseEvent<HTMLDivElement>): void {
    const box = currentTarget.querySelector('textarea');
    if (!box || (target !== box && target !== currentTarget)) return;
    const at = tapped.current ?? (target === box ? undefined : text.length);
    box.focus();
    if (at !== undefined && box.selectionStart === box.selectionEnd) box.setSelectionRange(at, at);
    suggesting.close();
  }

  // The hidden text stands still during an edit, so that a keystroke costs the same however long the text is.
  const rich = useMemo(
    () => (
      <RichText
        text={text}
        marksSecret={marksSecret}
        tabIndex={tabStops ? undefined : -1}
        onChange={(ticked) => latestTick.current(ticked)}
      />
    ),
    [editing || text],
  );

  return (
    <Field {...labelled} error={error}>
      {(control) => (
        // biome-ignore lint/a11y: the keyboard reaches the text box itself.
        <div
          class="text-editor"
          onPointerDown={notePlace}
          onClick={placeCaret}
          data-shows={editing || text.trim() === '' ? 'typed' : 'rich'}
        >
          <div ref={shown} class="text-shown">
            {rich}
          </div>
          <TextArea
            {...control}
            rows={1}
            value={text}
            placeholder={placeholder}
            aria-autocomplete="list"
            aria-controls={suggesting.offer && listId}
            aria-activedescendant={suggesting.offer && `${listId}-${suggesting.offer.chosen}`}
            onFocus={() => setEditing(true)}
            onInput={(event) => {
              onInput(event);
              suggesting.update(event.currentTarget);
            }}
            onKeyDown={suggesting.onKeyDown}
            onBlur={() => {
              setEditing(false);
              suggesting.close();
              onBlur();
            }}
          />
          <Suggestions id={listId} text={text} {...suggesting} />
        </div>
      )}
    </Field>
  );
}
