const CLEAR_LINE = '\r\x1b[K';

/** Runs `work` with one status line on a terminal, and takes the line away afterwards. A pipe or a log gets nothing. */
export async function withProgress<T>(
  work: (show: (status: string) => void) => Promise<T>,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): Promise<T> {
  if (!stream.isTTY || process.env.TERM === 'dumb') return work(() => {});
  try {
    return await work((status) => stream.write(`${CLEAR_LINE}${status}...`));
  } finally {
    stream.write(CLEAR_LINE);
  }
}
