// Chromium keeps the compiled code of a script that a worker imports as it runs, but not that of the script that starts
// it. So the worker starts here, and any calls that come before `main.ts` has run are held for it.
import main from './main.ts?worker&url';

const early: Event[] = [];
const hold = (call: Event): number => early.push(call);

addEventListener('message', hold);

import(/* @vite-ignore */ main).then(() => {
  removeEventListener('message', hold);
  for (const call of early) dispatchEvent(call);
}, reportError);
