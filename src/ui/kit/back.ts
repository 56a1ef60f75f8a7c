// The phone's Back closes the top sheet. While any sheet is open, the history has one spare entry for Back to use up.
// Closing a sheet by another way leaves that entry, because `history.back()` would race with the referee's next tap.
// A later Back that only leaves the spare entry is repeated, so that it still goes to the previous screen.

const closers: (() => void)[] = [];
let address = location.href;
let wasSpare = history.state?.sheet === true;

function keepSpareEntry(): void {
  if (!history.state?.sheet) history.pushState({ sheet: true }, '');
}

addEventListener('popstate', () => {
  const moved = location.href !== address;
  address = location.href;
  if (moved) for (const close of [...closers]) close();
  else if (closers.length > 0) {
    if (closers.length > 1) keepSpareEntry();
    closers.at(-1)?.();
  } else if (wasSpare && !history.state?.sheet) history.back();
  wasSpare = history.state?.sheet === true;
});

/** Calls `close` on Back, if no later sheet is open. Returns a function that stops listening. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  keepSpareEntry();
  wasSpare = true;
  return () => void closers.splice(closers.indexOf(close), 1);
}
