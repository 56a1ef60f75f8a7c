import { signal } from '@preact/signals';

// The same two conditions are in wide.css.
const SIDE_BY_SIDE = matchMedia('(min-width: 56.25em) and (min-height: 31.5em)');
const TABLET = matchMedia('(min-width: 43.75em) and (min-height: 56.25em)');

/** The screens that share each layout with the map, by the first part of their routes. Play's is empty. */
const WITH_THE_MAP = { phone: [], tablet: ['map', 'hex'], laptop: ['', 'map', 'hex', 'dice', 'log'] };

function measure(): keyof typeof WITH_THE_MAP {
  return SIDE_BY_SIDE.matches ? 'laptop' : TABLET.matches ? 'tablet' : 'phone';
}

export const layout = signal(measure());

// Paper has a width of its own, which must not change what is being printed.
for (const query of [SIDE_BY_SIDE, TABLET]) {
  query.addEventListener('change', () => {
    if (!matchMedia('print').matches) layout.value = measure();
  });
}

export function sharesWithMap(screen: string): boolean {
  return WITH_THE_MAP[layout.value].some((name) => name === screen);
}
