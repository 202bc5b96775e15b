/** One line of a project's text with its control characters spelt out, so that it cannot redraw the terminal. */
export function printable(line: string): string {
  return line.replace(/[^\P{Cc}\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}
