// The phone's Back closes the top sheet. One spare history entry stands for all that are open. It is left behind
// when they close, as going back from script would race with the referee's next tap.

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

/** Returns the way to stop listening. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  keepSpareEntry();
  wasSpare = true;
  return () => void closers.splice(closers.indexOf(close), 1);
}
