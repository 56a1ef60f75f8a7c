import type { JSX } from 'preact';
import type { Page } from '../../../core/records/page';
import { Backlinks } from './Backlinks';
import { TextEditor } from './TextEditor';

export function PageText({ page: { id, text } }: { page: Page }): JSX.Element {
  return (
    <>
      <div class="page-text">
        <TextEditor
          key={id}
          label="Text"
          hideLabel
          marksSecret
          tabStops
          placeholder="Write here. [[ links to a hex or a page."
          value={text}
          command={(typed) => ({ type: 'editPage', id, text: typed })}
        />
      </div>
      <Backlinks to={{ page: id }} />
    </>
  );
}
