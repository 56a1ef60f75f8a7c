import type { JSX } from 'preact';
import { Field } from '../../kit/Field';
import { TextArea } from '../../kit/TextArea';
import { useTyping } from '../../shared/forms/typing';
import type { Request } from '../../shared/session/send';
import '../../shared/hexes/in-place.css';

interface Props {
  label: string;
  value: string;
  command(text: string): Request;
  placeholder: string;
  onEnter(): void;
}

/** A name that is edited where it stands, in the type around it. It wraps, but holds no line break. */
export function NameField({ label, value, command, placeholder, onEnter }: Props): JSX.Element {
  const { text, error, onInput, onBlur } = useTyping(value, (typed) => command(typed.replace(/\s*\n\s*/g, ' ')));
  return (
    <Field label={label} hideLabel error={error}>
      {(control) => (
        <TextArea
          {...control}
          {...{ placeholder, onInput, onBlur }}
          class="in-place"
          rows={1}
          value={text}
          enterkeyhint="next"
          spellcheck={false}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing || event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            onEnter();
          }}
        />
      )}
    </Field>
  );
}
