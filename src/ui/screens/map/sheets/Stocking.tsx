import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StockingStyle } from '../../../../core/encounters/stocking';
import { Choices } from '../../../kit/Choices';
import { Problem } from '../../../kit/Field';
import { toast } from '../../../kit/toast';
import { type Request, refusalOf, send } from '../../../shared/session/send';

export const STYLES: { value: StockingStyle; label: string }[] = [
  { value: 'sparse', label: 'Sparse' },
  { value: 'westmarch', label: 'Westmarch' },
];

const HINTS: Record<StockingStyle, string> = {
  sparse: 'A few obvious features, and some hidden ones. Prepared hexes are left alone.',
  westmarch: 'A wandering table, an adventure and a wonder in every hex. Prepared hexes are left alone.',
};

/** A command that may take a while: whether it is running, and why it was refused. */
export function useLongCommand(): {
  busy: boolean;
  problem: string | undefined;
  run(request: Request): Promise<boolean>;
} {
  const [state, setState] = useState<{ busy: boolean; problem: string | undefined }>({
    busy: false,
    problem: undefined,
  });
  async function run(request: Request): Promise<boolean> {
    setState({ busy: true, problem: undefined });
    const sent = await send(request);
    setState({ busy: false, problem: refusalOf(sent) });
    if (sent.status === 'done') toast(`Finished ${sent.name}.`);
    return sent.status === 'done';
  }
  return { ...state, run };
}

/** Stocks a region or, without one, the whole map. */
export function Stocking({ region, onDone }: { region?: string; onDone(): void }): JSX.Element {
  const [style, setStyle] = useState<StockingStyle>('sparse');
  const { busy, problem, run } = useLongCommand();
  const stock = async (): Promise<unknown> => (await run({ type: 'stockLand', region, style })) && onDone();
  return (
    <>
      <Choices label="Style of stocking" value={style} options={STYLES} hint={HINTS[style]} onChange={setStyle} />
      <button type="button" class={region ? undefined : 'primary'} disabled={busy} onClick={stock}>
        {busy ? 'Stocking…' : region ? 'Stock this region' : 'Stock every hex'}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
