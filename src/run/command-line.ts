/**
 * The call that moves a run on. The script's path is the one that we were started with, not the real one,
 * because the host approves a call by its exact text.
 */
export function nextCommand(session: string): string {
  const script = process.argv[1] ?? '';
  const path = process.platform === 'win32' ? script.replaceAll('\\', '/') : script;
  return `node "${path.replace(/["$`\\]/g, '\\$&')}" run next ${session}`;
}
