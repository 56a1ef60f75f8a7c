import type { JSX } from 'preact';
import { Problem } from '../../kit/Field';
import type { QueryState } from '../session/ask';

/** How far a long read of the log has got, or why it failed. */
export function ReadingStatus({ share, problem }: Omit<QueryState<unknown>, 'answer'>): JSX.Element | null {
  if (problem) return <Problem>{`The log could not be read. ${problem}`}</Problem>;
  return share === undefined ? null : <p class="soft">Looking further back… {Math.floor(share * 100)}%</p>;
}
