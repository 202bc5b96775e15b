/** The number of the line that holds an offset. Lines count from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** The line end that most of a text's lines have. */
export const lineEndOf = (text: string): string =>
  text.split('\r\n').length > text.split(/(?<!\r)\n/).length ? '\r\n' : '\n';

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');
