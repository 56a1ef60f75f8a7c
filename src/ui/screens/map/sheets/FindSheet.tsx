import type { JSX } from 'preact';
import type { HexLabel } from '../../../../core/geometry/hex';
import { READABLE_SCALE } from '../../../shared/map/view/viewport';
import { Find } from '../../../shared/notebook/Find';
import { closeSheet, selected, shown } from '../state/tools';

function goTo(hex: HexLabel): void {
  selected.value = hex;
  shown.viewport?.centreOn(hex, Math.max(shown.viewport.camera.scale, READABLE_SCALE));
}

export function FindSheet(): JSX.Element {
  return <Find onClose={closeSheet} onHex={goTo} />;
}
