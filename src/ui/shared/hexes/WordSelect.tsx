import { ChevronDown } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { Select } from '../../kit/Select';
import './in-place.css';

const CHEVRON = <ChevronDown />;

/** A `Select` that is only as wide as its chosen words. The real one lies over them, unseen. */
export function WordSelect<T>(props: ComponentProps<typeof Select<T>>): JSX.Element {
  return (
    <div class="word-select">
      <span aria-hidden>{props.options.find(({ value }) => value === props.value)?.label}</span>
      {CHEVRON}
      <Select {...props} hideLabel />
    </div>
  );
}
