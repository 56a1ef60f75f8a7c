import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { TextArea } from '../../kit/TextArea';
import { toast } from '../../kit/toast';

/** A page has no clipboard over plain HTTP, or when the phone refuses it, so the text is then shown to copy by hand. */
export function CopyButton({ text }: { text: string }): JSX.Element {
  const [byHand, setByHand] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast('Copied. Paste it into your chat.');
    } catch {
      setByHand(true);
    }
  }

  return (
    <>
      <button type="button" onClick={copy}>
        Copy as text
      </button>
      {byHand && (
        <Field label="The report" hint="Hexwatch cannot reach the clipboard here, so copy it from this box.">
          {(control) => (
            <TextArea {...control} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
          )}
        </Field>
      )}
    </>
  );
}
