import type * as z from 'zod/mini';
import { normalisePath, pathFrom, relativeTo } from '../../repo/paths.js';
import { checkCommand, definedTasks } from '../../scan/commands/check.js';
import { applyRename, isOfPath } from '../renames.js';
import { type AnchorKind, anchorWith, optionalText, text } from './kind.js';

const schema = anchorWith({ command: text, cwd: optionalText });

type CommandAnchor = z.infer<typeof schema>;

/** The command's folder, and the words in it that may name a file or folder, from the project's root. */
function paths({ command, cwd = '.' }: CommandAnchor): string[] {
  const words = command.split(/[\s=;&|'"]+/).map((word) => word.replace(/\/\.\.\.$/, ''));
  const named = words.filter((word, index) => /^[^-].*[./]/.test(word) || /^(cd|-C)$/.test(words[index - 1] ?? ''));
  return [cwd, ...named.flatMap((word) => pathFrom(cwd, word) ?? [])].filter((path) => path !== '.');
}

/** The scripts, targets and files that a command runs exist: `{command: "pnpm test", cwd: "web"}`. */
export const command: AnchorKind<CommandAnchor> = {
  schema,
  paths,
  check: (repo, anchor) => checkCommand(repo, anchor.command, anchor.cwd),
  toStored: (anchor) => [{ ...anchor, cwd: normalisePath(anchor.cwd ?? '.') ?? anchor.cwd }],
  historySearch(repo, anchor) {
    const cwd = anchor.cwd ?? '.';
    const missing = definedTasks(repo, anchor.command, cwd).filter(({ task }) => !task);
    if (missing.length > 0) return { paths: missing.map(({ file }) => file), words: missing.map(({ name }) => name) };
    const gone = paths(anchor).filter((path) => repo.filesAt(path).length === 0);
    return { paths: gone.length > 0 ? gone : [cwd], words: [] };
  },
  /** A task was renamed when exactly one new task has its body. */
  findRename(_, anchor, { before, after }) {
    const lost = definedTasks(after, anchor.command, anchor.cwd).find(({ task }) => !task);
    const earlier = definedTasks(before, anchor.command, anchor.cwd).find(({ name }) => name === lost?.name);
    if (!lost || !earlier?.task?.body.trim()) return undefined;
    const [twin, another] = lost.others.filter(
      ({ name, body }) => body === earlier.task?.body && !earlier.others.some((other) => other.name === name),
    );
    return twin && !another ? { kind: 'task', from: lost.name, to: twin.name } : undefined;
  },
  renamed(anchor, rename) {
    const { cwd, mention } = anchor;
    const nextCwd = cwd !== undefined && isOfPath(rename) ? applyRename(cwd, rename) : cwd;
    // A command names paths from its own folder.
    const local = (path: string) => relativeTo(cwd ?? '.', path);
    const isInside = rename.kind === 'path' && nextCwd === cwd;
    const inCommand = isInside ? { ...rename, from: local(rename.from), to: local(rename.to) } : rename;
    return {
      ...anchor,
      command: applyRename(anchor.command, inCommand),
      ...(nextCwd && { cwd: nextCwd }),
      ...(mention && { mention: applyRename(mention, inCommand) }),
    };
  },
};
