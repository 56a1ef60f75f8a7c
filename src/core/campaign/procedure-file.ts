import { refuse } from '../common/refusal';
import type { Procedure } from '../records/procedure';
import { checkedProcedure } from './change-procedure';
import { procedureFaults } from './procedure-faults';

/** The largest procedure that the limits allow takes less than this. */
export const MOST_PROCEDURE_BYTES = 2_000_000;

const FORMAT = 1;

export function writeProcedure(procedure: Procedure): string {
  return `${JSON.stringify({ hexwatchProcedure: FORMAT, ...procedure }, undefined, 2)}\n`;
}

/** Nothing, if the text is some other kind of file. It refuses a procedure that is damaged. */
export function readProcedure(text: string): Procedure | undefined {
  const format = /^\s*\{.*?"hexwatchProcedure"\s*:\s*(\d*)/s.exec(text)?.[1];
  if (format === undefined) return undefined;
  if (Number(format) > FORMAT) refuse('That procedure was saved by a newer Hexwatch. Update this one first.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('That procedure file is cut short, or is not valid JSON. Nothing was changed.');
  }
  const [fault] = procedureFaults(value);
  if (fault) refuse(`${fault.message} In the file, see “${fault.path}”. Nothing was changed.`);
  return checkedProcedure(value);
}
