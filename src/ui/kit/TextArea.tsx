import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function takeHeightOfText(box: HTMLTextAreaElement): void {
  box.style.height = `${box.scrollHeight + 2 * box.clientTop}px`;
}

function fitToText(box: HTMLTextAreaElement): void {
  const { style } = box;
  // The margin holds the box's place while it is measured, so that the page does not scroll.
  style.marginBottom = `${box.offsetHeight}px`;
  style.height = '0';
  takeHeightOfText(box);
  style.marginBottom = '';
}

/** A text box that grows with its text. CSS has `field-sizing` for this, but only from Safari 26.2 and Firefox 152. */
export function TextArea(props: Omit<ComponentProps<'textarea'>, 'ref'> & { value: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);

  // Measuring afresh lays the page out three times. A new box, or one more letter, can only need more room.
  const length = useRef<number>(undefined);
  useLayoutEffect(() => {
    const onlyGrows = length.current === undefined || props.value.length === length.current + 1;
    length.current = props.value.length;
    const element = box.current;
    if (element && !onlyGrows) fitToText(element);
    else if (element && element.scrollHeight > element.clientHeight) takeHeightOfText(element);
  }, [props.value]);

  // The text wraps anew when the phone is turned, when its font arrives, or when a folded section that holds the box is opened.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fit = (): void => fitToText(element);
    let width: number | undefined;
    const observer = new ResizeObserver(() => {
      // Resizing an element inside its own observer raises an error, so this waits for the next frame.
      if (width === undefined ? element.scrollHeight > element.clientHeight : width !== element.clientWidth)
        requestAnimationFrame(fit);
      width = element.clientWidth;
    });
    observer.observe(element);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, []);

  // biome-ignore lint/correctness/noRestrictedElements: this is the component that the rule asks for.
  return <textarea {...props} ref={box} />;
}
