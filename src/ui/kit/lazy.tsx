import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const state = signal<ComponentType<Props> | 'failed'>();
  let started = false;
  return (props) => {
    if (!started)
      load().then(
        (component) => (state.value = component),
        () => (state.value = 'failed'),
      );
    started = true;
    const Loaded = state.value;
    if (Loaded !== 'failed') return Loaded ? <Loaded {...props} /> : null;
    return (
      <p class="problem" role="alert">
        This part of Hexwatch is not on the device yet. Go online and reload.
      </p>
    );
  };
}
