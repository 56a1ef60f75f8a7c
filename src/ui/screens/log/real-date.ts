/** A real-world time, in milliseconds, as "4 March 2026". */
export function realDate(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });
}
