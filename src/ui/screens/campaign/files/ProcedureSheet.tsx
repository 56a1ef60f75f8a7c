import type { JSX } from 'preact';
import type { Procedure } from '../../../../core/records/procedure';
import { send } from '../../../shared/session/send';
import { PreviewSheet } from './PreviewSheet';

interface Props {
  procedure: Procedure;
  onClose(imported: boolean): void;
}

export function ProcedureSheet({ procedure, onClose }: Props): JSX.Element {
  async function bringIn(): Promise<void> {
    const sent = await send({ type: 'importProcedure', procedure });
    if (sent.status === 'refused') throw new Error(sent.message);
    onClose(true);
  }

  return (
    <PreviewSheet summary={`The procedure “${procedure.name}”`} onImport={bringIn} onClose={() => onClose(false)}>
      <p>It replaces this campaign’s clock, paces, terrain numbers, checks and activities. Undo brings yours back.</p>
    </PreviewSheet>
  );
}
