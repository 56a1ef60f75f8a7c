import { Star, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { refusalOf, send } from '../../shared/session/send';
import { FavouritesSheet } from './Favourites';
import { closePool, notation } from './pool';

export function Notation(): JSX.Element {
  const [refused, setRefused] = useState<{ notation: string; why: string | undefined }>();
  const [saving, setSaving] = useState(false);

  async function roll(event: Event): Promise<void> {
    event.preventDefault();
    closePool();
    const typed = notation.value;
    setRefused({ notation: typed, why: refusalOf(await send({ type: 'roll', notation: typed })) });
  }

  function write(text: string): void {
    closePool();
    notation.value = text;
  }

  return (
    <>
      <form onSubmit={roll}>
        <Field label="Dice notation" hideLabel error={refused?.notation === notation.value ? refused.why : undefined}>
          {(control) => (
            <div class="notation">
              <div>
                <input
                  {...control}
                  placeholder="2d6+1, 4d6dl1"
                  autocapitalize="off"
                  autocomplete="off"
                  spellcheck={false}
                  enterkeyhint="go"
                  value={notation.value}
                  onInput={({ currentTarget }) => write(currentTarget.value)}
                />
                {notation.value && (
                  <button type="button" class="icon quiet" aria-label="Start afresh" onClick={() => write('')}>
                    <X />
                  </button>
                )}
                <button type="button" class="icon quiet" aria-label="Favourites" onClick={() => setSaving(true)}>
                  <Star />
                </button>
              </div>
              <button type="submit" class="strong" data-repeats>
                Roll
              </button>
            </div>
          )}
        </Field>
      </form>
      {saving && <FavouritesSheet typed={notation.value} onClose={() => setSaving(false)} />}
    </>
  );
}
