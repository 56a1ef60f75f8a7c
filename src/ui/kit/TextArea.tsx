import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function fitToText(box: HTMLTextAreaElement): void {
  const { style } = box;
  // The margin holds the box's place while it is measured, so that the page does not scroll.
  style.marginBottom = `${box.offsetHeight}px`;
  style.height = '0';
  style.height = `${box.scrollHeight + 2 * box.clientTop}px`;
  style.marginBottom = '';
}

/** A text box that grows with its text. CSS has `field-sizing` for this, but only from Safari 26.2 and Firefox 152. */
export function TextArea(props: Omit<ComponentProps<'textarea'>, 'ref'> & { value: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (box.current) fitToText(box.current);
  }, [props.value]);

  // The text wraps anew when the phone is turned, or when a folded section that holds the box is opened.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // Resizing an element inside its own observer raises an error, so this waits for the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fitToText(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // biome-ignore lint/correctness/noRestrictedElements: this is the component that the rule asks for.
  return <textarea {...props} ref={box} />;
}
