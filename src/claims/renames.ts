import type { Difference } from '../repo/changes.js';
import { baseOf, isGlob } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { literal } from '../text/literal.js';

/** `path`: a file or folder has a new name. `move`: only the cited code went to another file. */
export interface Rename {
  kind: 'path' | 'move' | 'symbol' | 'task';
  from: string;
  to: string;
}

/** npm runs only these scripts without `run`, so a renamed one needs it. */
const NPM_SHORTHAND = /\bnpm (test|start|stop|restart)(?![\w:.-])/g;

export const isOfPath = ({ kind }: Rename): boolean => kind === 'path' || kind === 'move';

/** The text with each whole occurrence of the old name replaced. A folder is also replaced at the start of a path. */
export function applyRename(text: string, { kind, from, to }: Rename): string {
  if (kind === 'task') text = text.replace(NPM_SHORTHAND, (call, name) => (name === from ? `npm run ${name}` : call));
  const [before, after] = {
    symbol: ['(?<![\\w$])', '(?![\\w$])'],
    task: ['(?<![\\w:./-])', '(?![\\w/-]|[:.]\\w)'],
    path: ['(?<=(?<![\\w./-])(?:\\./)?)', '(?![\\w-]|\\.\\w)'],
  }[kind === 'move' ? 'path' : kind];
  // In `go test ./test/`, a folder's plain name is a path only beside a slash, or where the command enters it.
  const isWordInCommand = kind === 'path' && /^[\w-]+$/.test(from) && /\s/.test(text);
  const place = isWordInCommand ? `(?:(?<=\\./|\\bcd |-C )|(?=${literal(from)}/))` : '';
  return text.replace(new RegExp(before + place + literal(from) + after, 'g'), () => to);
}

/** A folder was renamed when most of its files went to one new folder and kept their places in it. */
export function renamedPath(before: Repo, pattern: string, { renames }: Difference): Rename | undefined {
  const target = renames.get(pattern);
  if (target !== undefined) return { kind: 'path', from: pattern, to: target };
  const from = isGlob(pattern) ? baseOf(pattern) : pattern;
  const files = before.filesAt(pattern);
  const homes = files.flatMap((file) => {
    const [rest, now] = [file.slice(from.length), renames.get(file)];
    return rest && now?.endsWith(rest) ? [now.slice(0, -rest.length)] : [];
  });
  const to = [...new Set(homes)].find((home) => homes.filter((other) => other === home).length > files.length / 2);
  return to && from !== '.' ? { kind: 'path', from, to } : undefined;
}
