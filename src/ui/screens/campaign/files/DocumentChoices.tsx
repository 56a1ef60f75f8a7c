import type { JSX } from 'preact';
import { grouped } from '../../../../core/common/words';
import type { DocumentPreview } from '../../../../formats/preview';
import type { DocumentChoices } from '../../../../formats/source';
import { Select } from '../../../kit/Select';
import { Fold } from '../../../shared/forms/Fold';
import type { PartProps } from './ImportSheet';

export function chooseForDocument({ choices, choose }: PartProps, index: number, changed: DocumentChoices): void {
  const documents = { ...choices.documents, [index]: { ...choices.documents?.[index], ...changed } };
  // Another reader finds other tables, and another column other labels, so those are guessed again.
  choose(
    changed.reader ? { documents, labels: undefined, tables: {}, wandering: [] } : { documents, labels: undefined },
  );
}

function ReadAs({ document, ...props }: PartProps & { document: DocumentPreview }): JSX.Element {
  const { index, name, reader, readers } = document;
  return (
    <Select
      label={props.preview.documentCount > 1 ? `Read ${name} as` : 'Read this as'}
      value={props.choices.documents?.[index]?.reader ?? reader}
      options={readers}
      onChange={(chosen) => chooseForDocument(props, index, { reader: chosen })}
    />
  );
}

/** The files that fit two shapes about equally. */
export function Questions(props: PartProps): JSX.Element | null {
  const unsure = props.preview.documents.filter((document) => document.unsure);
  if (unsure.length === 0) return null;
  return (
    <div class="files-warning stack">
      <p>Hexwatch is not sure what {unsure.length > 1 ? 'these are' : 'this is'}. Check before you import.</p>
      {unsure.map((document) => (
        <ReadAs key={document.index} {...props} document={document} />
      ))}
    </div>
  );
}

/** The other files, which can be read another way too. */
export function OtherReadings(props: PartProps): JSX.Element {
  const { documents, documentCount } = props.preview;
  const selects = documents
    .filter(({ unsure, readers }) => !unsure && (documentCount > 1 ? readers.length > 0 : readers.length > 1))
    .map((document) => <ReadAs key={document.index} {...props} document={document} />);
  if (documentCount === 1) return <>{selects}</>;
  return (
    <Fold title="Files and sheets" hint={grouped(documentCount)}>
      {selects}
      {documentCount > documents.length && <small>And {grouped(documentCount - documents.length)} more.</small>}
    </Fold>
  );
}
