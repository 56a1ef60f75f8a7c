// Papa's published types would bring all of Node's globals into the page and the worker. This is what we use of it.
declare module 'papaparse/papaparse.min.js' {
  interface Step {
    data: string[];
  }

  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string; step(step: Step): void }): void;
    unparse(rows: string[][], config: { quotes(cell: string): boolean; escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
