/** Runs in the page. Says what overflows, is cut off, cannot be reached or is too small, in the top sheet or else the screen. */
export function layoutFaults() {
  const CONTROLS = 'a, button, input, select, textarea, summary, [role=button]';
  /** Strips and wide tables are meant to be swiped, and the map to be dragged. */
  const SIDEWAYS = 'table, pre, .map-swatches, .map-view, .map-canvas';
  /** A row of the key shows the first line of its notes, and the rest once they are tapped. */
  const FIRST_LINE = '.key-editor:not(:focus-within)';
  const SHORT_WORD_PX = 140;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const fault = (element, what) => {
    const words = element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent ?? element.textContent;
    faults.add(`${[element.localName, ...element.classList].join('.')} “${words.slice(0, 24)}” ${what}`);
  };
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen');
  const elements = [scope, ...scope.querySelectorAll('*')].filter(isShown);
  const width = document.documentElement.clientWidth;

  for (const element of elements) {
    if (!(element instanceof HTMLElement) || element.matches(`input, select, textarea, ${SIDEWAYS}`)) continue;
    const { overflowX, overflowY, textOverflow, webkitLineClamp, textWrapMode } = getComputedStyle(element);
    const abridged = textOverflow === 'ellipsis' || webkitLineClamp !== 'none' || element.closest(FIRST_LINE);
    const wider = element.scrollWidth > element.clientWidth + 1;
    const taller = element.scrollHeight > element.clientHeight + 1;
    if (wider && overflowX !== 'visible' && !abridged) fault(element, 'overflows sideways');
    if (taller && /hidden|clip/.test(overflowY) && !abridged) fault(element, 'is cut off');
    if (element.matches('button, .button') && (wider || taller) && !abridged) fault(element, 'spills its words');
    const { left, right } = element.getBoundingClientRect();
    if ((left < -1 || right > width + 1) && !element.closest(SIDEWAYS) && !element.closest('.one-line')) {
      fault(element, 'runs off the screen');
    }
    // The page breaks words rather than overflow, so a column that is too narrow shows as a short word in two.
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      const range = new Range();
      range.selectNode(text);
      if (textWrapMode === 'nowrap' || range.getClientRects().length < 2) continue;
      for (const { 0: word, index } of text.data.matchAll(/(?<=^|\s)\w{2,}/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const pieces = [...range.getClientRects()].filter((piece) => piece.width > 0);
        // A word under an ellipsis is in pieces too, but they are on one line.
        const isBroken = pieces.some(({ top }) => top !== pieces[0].top);
        if (isBroken && pieces.reduce((sum, piece) => sum + piece.width, 0) < SHORT_WORD_PX)
          fault(element, 'breaks a word');
      }
    }
  }

  const scrolls = elements.map((element) => [element, element.scrollLeft, element.scrollTop]);
  for (const control of elements.filter((element) => element.matches(CONTROLS))) {
    const inSentence = control.matches('a') && getComputedStyle(control).display === 'inline';
    const fineGrid = control.matches('.subsection') && control.parentElement.querySelectorAll('.subsection').length > 6;
    const size = control.getBoundingClientRect();
    if (Math.min(size.width, size.height) < 43.5 && !inSentence && !fineGrid) {
      fault(control, `is only ${Math.round(size.width)} by ${Math.round(size.height)}`);
    }
    const isHit = (block) => {
      control.scrollIntoView({ block, inline: 'center' });
      const { x, y, width, height } = control.getClientRects()[0];
      // A text's links lie over its box, and one may cover the very middle.
      const across = control.matches('.text-editor > textarea') ? [0.5, 0.05, 0.95] : [0.5];
      return across.some((share) => control.contains(document.elementFromPoint(x + width * share, y + height / 2)));
    };
    if (inSentence && control.closest(FIRST_LINE)) continue;
    if (!['nearest', 'center', 'end'].some(isHit)) fault(control, 'cannot be reached');
  }
  for (const [element, x, y] of scrolls)
    if (element.scrollLeft !== x || element.scrollTop !== y) element.scrollTo(x, y);
  return [...faults];
}
