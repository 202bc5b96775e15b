import { isMerged, readStamp, stamped } from '../../plan/export-stamp.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { orUndefined } from '../../repo/or-undefined.js';
import { isUnder } from '../../repo/paths.js';
import { listStored, locate } from '../../repo/stored.js';
import type { ExportedAgent, ExportedRule, FileKind } from '../../targets/export-target.js';
import { EXPORT_TARGETS, type Tool } from '../../targets/registry.js';
import type { ExportedTeam } from './content.js';

/** How one export differs from what the team calls for. */
export type Difference = { path: string } & (
  | { state: 'missing' | 'behind'; source: string; text: string }
  /** Nothing in the team calls for it any more. */
  | { state: 'unwanted' }
  /** It is not written. `isFault` is false where the user may well want it so. */
  | { state: 'kept' | 'refused'; cause: string; fix: string; isFault: boolean }
);

const TAKE_OVER = 'To keep it as your own, delete its "Exported by" line.';

const kept = (path: string, cause: string, fix: string, isFault: boolean): Difference => ({
  path,
  state: 'kept',
  cause,
  fix,
  isFault,
});

/** Projects link one tool's folder to another's, and a file in one tool's format can break the other. */
const isBehindLink = (root: string, path: string): boolean =>
  !orUndefined(() => locate(root, path))
    ?.replaceAll('\\', '/')
    .toLowerCase()
    .endsWith(`/${path.toLowerCase()}`);

function compareFile(files: PlannedFiles, path: string, source: string, text: string): Difference[] {
  const present = files.read(path);
  if (present === undefined || isBehindLink(files.root, path))
    return [
      kept(path, 'It is behind a link, or cannot be read as text.', `To export ${source}, clear that place.`, false),
    ];
  if (present === null) return [{ path, state: 'missing', source, text }];
  const stamp = readStamp(path, present);
  if (!stamp) return [kept(path, 'It is not ours.', `To export ${source}, move it away.`, false)];
  const isBehind = stamp.version !== readStamp(path, text)?.version;
  if (!stamp.isEdited) return isBehind ? [{ path, state: 'behind', source, text }] : [];
  if (isMerged(path, present, text)) return [{ path, state: 'behind', source, text }];
  const cause = isBehind
    ? `It is behind ${source}, but was edited.`
    : 'It was edited, so it no longer follows the team.';
  return [kept(path, cause, `Move the edit to ${source}, delete this file and refresh. ${TAKE_OVER}`, isBehind)];
}

function compareKind<Content extends ExportedAgent | ExportedRule>(
  files: PlannedFiles,
  kind: FileKind<Content>,
  contents: Content[],
  unread: string[],
): Difference[] {
  const planned = files.changes.map(({ path }) => path).filter((path) => isUnder(path, kind.folder));
  const present = new Set([...(orUndefined(() => listStored(files.root, kind.folder)) ?? []), ...planned]);
  // Many file systems ignore letter case, so a file that is there keeps its spelling.
  const pathOf = (name: string) => {
    const path = `${kind.folder}/${name}${kind.extension}`;
    return [...present].find((each) => each.toLowerCase() === path.toLowerCase()) ?? path;
  };
  const differences: Difference[] = [];
  const sources = new Map<string, string>();
  for (const content of contents.filter((each) => kind.isLacking?.(each) ?? true)) {
    const { slug, source } = content;
    const path = pathOf(kind.fileName?.(content) ?? slug);
    const refusal = sources.has(path)
      ? `${sources.get(path)} has the same name. Rename one.`
      : kind.whyRefused?.(content);
    if (refusal) {
      differences.push({
        path: source,
        state: 'refused',
        cause: `It is not exported to ${kind.folder}.`,
        fix: refusal,
        isFault: true,
      });
      continue;
    }
    sources.set(path, source);
    differences.push(
      ...compareFile(
        files,
        path,
        source,
        stamped(path, source, (notice) => kind.render(content, notice)),
      ),
    );
  }
  const held = new Set([...sources.keys(), ...unread.map(pathOf)]);
  for (const path of [...present].filter((each) => !held.has(each) && each.endsWith(kind.extension))) {
    const stamp = readStamp(path, files.read(path) ?? '');
    if (!stamp || isBehindLink(files.root, path)) continue;
    const edited = kept(
      path,
      'Nothing is exported to it any more, but it was edited.',
      `Delete it. ${TAKE_OVER}`,
      true,
    );
    differences.push(stamp.isEdited ? edited : { path, state: 'unwanted' });
  }
  return differences;
}

/** How a tool's files differ from what the team calls for. */
export function compareExports(files: PlannedFiles, tool: Tool, { agents, rules, unread }: ExportedTeam): Difference[] {
  const target = EXPORT_TARGETS[tool];
  return [
    ...compareKind(files, target.agents, agents, unread),
    ...(target.rules ? compareKind(files, target.rules, rules, unread) : []),
  ];
}
