import type { IncomingPage } from '../../core/hexes/incoming';
import type { FoundMap } from '../map/found-map';
import type { KeyColumns, Role } from '../map/key-columns';
import type { LabelReader } from '../map/key-labels';
import type { TableDraft } from '../tables/drafts';
import type { Remark } from '../text/remarks';
import type { Input } from './input';

/** Reads one shape of file. */
export interface Reader {
  /** As the preview names the shape. */
  name: string;
  /** How well the input fits, from 0 (it cannot be read so) to 1 (it can be nothing else). */
  fit(input: Input): number;
  read(input: Input, options: ReaderOptions): Contents;
}

/** What the referee has corrected in the preview, for one document. */
export interface ReaderOptions {
  roles?: Role[] | undefined;
  level?: number | undefined;
}

export interface Contents {
  /** A map from another program, whose labels are in no doubt. */
  map?: FoundMap;
  /** Hexes whose labels a person wrote. They are read once the labels of all the files have shown the style. */
  key?: { labels: string[]; read(readLabel: LabelReader): FoundMap };
  columns?: KeyColumns & { examples: string[] };
  /** The levels that a Text Mapper map has. */
  levels?: number[];
  drafts?: TableDraft[];
  pages?: IncomingPage[];
  remarks?: Remark[];
}
