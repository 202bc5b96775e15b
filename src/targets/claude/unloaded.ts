import type { Problem } from '../../markdown/front-matter.js';
import { isOnDisk } from '../../repo/asset-files.js';
import {
  type FolderEntry,
  folderEntries,
  isEmptyFolder,
  linkTarget,
  realProjectPath,
  shortText,
} from '../../repo/folder-entries.js';
import { matchesIgnoreRule } from '../../repo/git-queries.js';
import { folderOf, inFolder, nameOf, pathFrom } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { inClaudeFolder } from './set-up.js';

// What was meant for Claude Code, and is passed over without a word.

export interface Unloaded {
  file: string;
  kind: 'link' | 'unloaded';
  problem: Problem;
}

const FOLDERS = ['agents', 'commands', 'rules', 'skills'];
const LIKE_MARKDOWN = /\.(mdc|mdx|markdown|md\.txt|md)$/i;

/** The path that a file holds in place of its content, as git writes a link where it cannot make one. */
function targetAsText(repo: Repo, file: string): string | undefined {
  const target = shortText(repo.root, file)?.trim() ?? '';
  if (!/^[\p{L}\p{N}._][^\n`:*]*$/u.test(target) || !/[./]/.test(target)) return undefined;
  const path = pathFrom(folderOf(file), target);
  const isThere = path !== undefined && path !== file && isOnDisk(repo.root, path);
  return isThere || /^\.\.\/\S+$/.test(target) ? target : undefined;
}

/** A link that leads nowhere, or that became a file of text. */
export function brokenLink(repo: Repo, file: string): Unloaded | undefined {
  const because = (cause: string, fix: string): Unloaded => ({ file, kind: 'link', problem: { cause, fix, line: 1 } });
  const target = linkTarget(repo.root, file);
  if (target === undefined) {
    const text = targetAsText(repo, file);
    if (text === undefined) return undefined;
    const fix = /^(CLAUDE|AGENTS)\./.test(nameOf(file))
      ? `Write @${text} in it, which imports that file on every system.`
      : 'Make it a link again (on Windows, clone with core.symlinks=true), or replace it with a copy.';
    return because(`This is a link that was checked out as text, so Claude Code does not load ${text} from it`, fix);
  }
  // Deleting a skill's only file leaves its folder on this machine, and on no other.
  const isEmpty = isEmptyFolder(repo.root, file);
  if (isOnDisk(repo.root, file) && !isEmpty) return undefined;
  const path = pathFrom(realProjectPath(repo.root, folderOf(file)) ?? folderOf(file), target);
  // An install step, a submodule or a checkout beside this one may bring the target.
  const mayCome =
    path === undefined ? target.startsWith('.') : repo.whyUnseen(path) || matchesIgnoreRule(repo, [path, `${path}/`]);
  if (mayCome) return undefined;
  const cause = `This is a link to ${target}, which ${isEmpty ? 'is empty' : 'does not exist'}, so Claude Code loads nothing from it`;
  return because(cause, 'Restore the target, point the link at its new place, or delete the link.');
}

function entriesBelow(repo: Repo, folder: string): FolderEntry[] {
  return folderEntries(repo.root, folder).flatMap((entry) =>
    entry.type === 'folder' ? entriesBelow(repo, entry.path) : entry,
  );
}

const unloaded = (file: string, cause: string, fix: string): Unloaded => ({
  file,
  kind: 'unloaded',
  problem: { cause, fix, line: 1 },
});

function wrongExtension(repo: Repo, file: string, folder: string): Unloaded | undefined {
  // An agent that ends in `.MD` is among the agents, and has a finding there.
  if (file.endsWith('.md') || (folder === 'agents' && /\.md$/i.test(file))) return undefined;
  const meant = file.replace(/(\.md)?\.[^./]+$/, '.md');
  if (isOnDisk(repo.root, meant) && meant.toLowerCase() !== file.toLowerCase()) return undefined;
  const isPrompt = () => {
    const text = repo.read(file) ?? '';
    if (folder === 'agents') return /^name:/m.test(text) && /^description:/m.test(text);
    return /^---\n(.+\n)*?(description|paths|globs):/.test(text);
  };
  // A name such as `x.md.off` turns a file off on purpose.
  const isMeant = LIKE_MARKDOWN.test(file) || (/\.(txt|ya?ml)$|\/[^./]+$/.test(file) && isPrompt());
  if (!isMeant || /^readme/i.test(nameOf(file))) return undefined;
  const cause = `Claude Code does not load this file: in ${folder}/ it reads only names that end in .md`;
  const form = /\.ya?ml$/.test(file) ? ', and put its keys between two lines of ---' : '';
  return unloaded(file, cause, `Rename it to end in .md${form}.`);
}

/** A skill's folder that has no SKILL.md, but a file that was meant as one. */
function misnamedSkill(repo: Repo, entries: FolderEntry[]): Unloaded | undefined {
  // Another letter case is a `misplaced-skill`.
  if (entries.some(({ path }) => /\/skill\.md$/i.test(path))) return undefined;
  const isMeant = ({ path }: FolderEntry) =>
    /\/skills?(\.md)?\.(md|mdc|mdx|markdown|txt)$/i.test(path) ||
    (path.endsWith('.md') && /^---\n(?=(.+\n)*?name:)(.+\n)*?description:/.test(repo.read(path) ?? ''));
  const [meant, ...others] = entries.filter(isMeant);
  if (!meant) return undefined;
  const fix = others.length === 0 ? 'Rename it to SKILL.md.' : 'Give each skill a folder, with its text in SKILL.md.';
  return unloaded(meant.path, 'Claude Code does not load this skill: its file must be named SKILL.md', fix);
}

function unloadedIn(repo: Repo, base: string, folder: string): Array<Unloaded | undefined> {
  const path = inClaudeFolder(base, folder);
  if (folder !== 'skills')
    return entriesBelow(repo, path).map(({ path }) => brokenLink(repo, path) ?? wrongExtension(repo, path, folder));
  return folderEntries(repo.root, path).flatMap(({ path }) => {
    const entries = folderEntries(repo.root, path);
    if (entries.length === 0) return brokenLink(repo, path);
    const links = entries.filter((entry) => entry.type === 'link' || nameOf(entry.path) === 'SKILL.md');
    return [...links.map((link) => brokenLink(repo, link.path)), misnamedSkill(repo, entries)];
  });
}

function misnamedFolder(repo: Repo, { path }: FolderEntry): Unloaded | undefined {
  const name = nameOf(path);
  const meant = FOLDERS.find(
    (folder) => folder !== name && folder.replace(/s$/, '') === name.toLowerCase().replace(/s$/, ''),
  );
  const page = meant && entriesBelow(repo, path).find((entry) => entry.path.endsWith('.md'));
  if (!page) return undefined;
  const cause = `Claude Code loads nothing from ${path}/: the folder must be named ${meant}`;
  return unloaded(page.path, cause, `Move its files to ${folderOf(path)}/${meant}/.`);
}

function misnamedInstructions(entries: FolderEntry[]): Unloaded | undefined {
  const alike = entries.filter(({ path }) => /^claude\.md(\.txt)?$/i.test(nameOf(path)));
  const [first] = alike;
  if (!first || alike.some(({ path }) => nameOf(path) === 'CLAUDE.md')) return undefined;
  const where = /\.md$/i.test(first.path) ? 'Where letter case counts, as on Linux, ' : '';
  const cause = `${where}Claude Code loads this file only if it is named CLAUDE.md`;
  return unloaded(first.path, cause, 'Rename it to CLAUDE.md.');
}

/** The links and the wrongly named files in the set-up of the project's top folder, or of a package. */
export function unloadedFiles(repo: Repo, base: string): Unloaded[] {
  const claude = inFolder(base, '.claude');
  const entries = folderEntries(repo.root, claude);
  const present = FOLDERS.filter((folder) => entries.some(({ path }) => nameOf(path) === folder));
  return [
    brokenLink(repo, claude),
    misnamedInstructions([...folderEntries(repo.root, base), ...entries]),
    ...entries.map((entry) => misnamedFolder(repo, entry)),
    ...present.flatMap((folder) => brokenLink(repo, inClaudeFolder(base, folder)) ?? unloadedIn(repo, base, folder)),
  ].filter((each) => each !== undefined);
}
