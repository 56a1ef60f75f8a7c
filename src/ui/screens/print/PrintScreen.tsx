import type { JSX } from 'preact';
import type { HexLabel } from '../../../core/geometry/hex';
import { LinkRow, Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import { NoSuchHex } from '../../shared/hexes/NoSuchHex';
import { PaperWorksheet } from '../../shared/print/PaperWorksheet';
import { useQuery } from '../../shared/session/ask';
import { addressedLabel, titleText } from '../../shared/session/labels';
import { view } from '../../shared/session/view';
import { BlankWorksheet } from './BlankWorksheet';
import { Booklet } from './Booklet';
import { CheatSheet } from './CheatSheet';
import { PrintPage } from './PrintPage';

function OneWorksheet({ label }: { label: HexLabel }): JSX.Element {
  const worksheet = useQuery('worksheet', { hex: label });
  return (
    <PrintPage title="Worksheet" ready={worksheet !== undefined}>
      {worksheet && <PaperWorksheet worksheet={worksheet} />}
    </PrintPage>
  );
}

function Menu(): JSX.Element {
  const hex = view.hex.value;
  return (
    <Page title="Print" parent={['campaign']}>
      <div class="panel stack">
        <LinkRow to={href('print', 'hex', hex.label)} title="The party’s hex" hint={titleText(hex)} />
        <LinkRow to={href('print', 'booklet')} title="Booklet" hint="The campaign, a worksheet to a page" />
        <LinkRow to={href('print', 'blank')} title="Blank worksheet" hint="To fill in with a pencil" />
        <LinkRow to={href('print', 'cheat-sheet')} title="Cheat sheet" hint="Your house rules on one page" />
      </div>
      <small>Each fits A4 and Letter. To print any other hex, open its worksheet.</small>
    </Page>
  );
}

export function PrintScreen({ path: [what, typed = view.party.value.hex] }: ScreenProps): JSX.Element {
  const label = addressedLabel(typed);
  switch (what) {
    case 'hex':
      return label ? <OneWorksheet label={label} /> : <NoSuchHex typed={typed} />;
    case 'booklet':
      return <Booklet />;
    case 'blank':
      return (
        <PrintPage title="Blank worksheet">
          <BlankWorksheet />
        </PrintPage>
      );
    case 'cheat-sheet':
      return (
        <PrintPage title="Cheat sheet" printsTitle>
          <CheatSheet />
        </PrintPage>
      );
    default:
      return <Menu />;
  }
}
