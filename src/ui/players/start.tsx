import { render } from 'preact';

export function startPlayerView(root: HTMLElement): void {
  render(<main />, root);
}
