import { type CommitSummary, commitsTouching } from '../repo/changes.js';
import { baseOf, normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Anchor } from '../scan/anchor.js';
import { definedTasks } from '../scan/commands/check.js';
import { pathFrom } from '../scan/commands/places.js';
import { ECOSYSTEMS } from '../scan/ecosystems/registry.js';
import { partsOfSymbol } from '../syntax/outline.js';
import { checkAnchor } from './check-anchor.js';

/** The change across which an anchor stopped holding. */
export interface Breakage {
  /** Undefined when the change is not committed. */
  commit: CommitSummary | undefined;
  /** The project just before and just after it, or at least the part that the anchor is about. */
  before: Repo;
  after: Repo;
}

const MAX_SUSPECTS = 24;
const MAX_PATHS = 400;

/** Undefined when history does not show it, as in a shallow clone. */
export function findBreakage(repo: Repo, anchor: Anchor): Breakage | undefined {
  const trail = trailOf(repo, anchor);
  if (trail === undefined) return undefined;
  const within = 'path' in anchor ? trail.paths : [];
  const holding = (hash: string | undefined) => {
    const view = hash === undefined ? undefined : viewAt(repo, hash, within);
    return view && checkAnchor(view, anchor).status === 'holds' ? view : undefined;
  };
  const head = holding('HEAD');
  if (head) return { commit: undefined, before: head, after: repo };
  // The newest suspect is nearly always the one, and git finds it without walking all of history.
  for (const page of [
    { skip: 0, most: 1 },
    { skip: 1, most: MAX_SUSPECTS },
  ]) {
    const suspects = commitsTouching(repo, trail.paths, { words: trail.words, ...page });
    if (suspects.length === 0) break;
    for (const commit of suspects) {
      const before = holding(commit.parent);
      const after = before && viewAt(repo, commit.hash, within);
      if (before && after && checkAnchor(after, anchor).status === 'fails') return { commit, before, after };
    }
  }
  return undefined;
}

const newViews = () => new Map<string, Repo | undefined>();

function viewAt(repo: Repo, hash: string, within: string[]): Repo | undefined {
  const views = repo.once(newViews);
  const key = [hash, ...within].join('\0');
  if (!views.has(key)) views.set(key, repo.at(hash, within));
  return views.get(key);
}

/** Where a commit that broke the anchor left its mark: the paths, and words of which a changed line holds one. */
function trailOf(repo: Repo, anchor: Anchor): { paths: string[]; words: string[] } | undefined {
  const plain = (paths: string[]) => paths.flatMap((path) => normalisePath(baseOf(path)) ?? []).slice(0, MAX_PATHS);
  if ('path' in anchor) {
    const paths = plain([anchor.path]);
    // Forbidden text was never there, so the loss of its folder left no line that holds it.
    if ('absent' in anchor && paths.length > 0 && repo.filesAt(anchor.path).length === 0) return { paths, words: [] };
    const text = 'quote' in anchor ? `${anchor.quote} ${anchor.within ?? ''}` : 'absent' in anchor ? anchor.absent : '';
    const words = 'symbol' in anchor ? partsOfSymbol(anchor.symbol) : (text.match(/\w+/g) ?? []);
    return paths.length === 0 ? undefined : { paths, words };
  }
  if ('command' in anchor) {
    const cwd = anchor.cwd ?? '.';
    const missing = definedTasks(repo, anchor.command, cwd).filter(({ task }) => !task);
    if (missing.length > 0) return { paths: missing.map(({ file }) => file), words: missing.map(({ name }) => name) };
    const gone = pathsInCommand(anchor.command, cwd).filter((path) => repo.filesAt(path).length === 0);
    return gone.length > 0 ? { paths: plain(gone), words: [] } : { paths: plain([cwd]), words: [] };
  }
  if ('dependency' in anchor) {
    const manifests = repo.files.filter((path) => ECOSYSTEMS.some(({ manifests }) => manifests.test(path)));
    const catalogs = repo.files.filter((path) => /(^|\/)(pnpm-workspace\.yaml|\w+\.versions\.toml)$/.test(path));
    const shallowFirst = [...catalogs, ...manifests].sort((a, b) => a.length - b.length);
    return { paths: plain(shallowFirst), words: [anchor.dependency.split(':').at(-1) as string] };
  }
  if (!('fact' in anchor) || typeof anchor.fact === 'string') return undefined;
  const paths = plain(anchor.fact.paths);
  const gone = paths.filter((path) => repo.filesAt(path).length === 0);
  // A habit that faded was ended by no single commit.
  if (gone.length === 0 && anchor.fact.kind === 'co-change') return undefined;
  return { paths: gone.length > 0 ? gone : paths, words: [] };
}

/** A command's folder, and the words in it that may name a file or folder, from the project's root. */
export function pathsInCommand(command: string, cwd: string): string[] {
  const words = command.split(/[\s=;&|'"]+/).map((word) => word.replace(/\/\.\.\.$/, ''));
  const named = words.filter((word, index) => /^[^-].*[./]/.test(word) || /^(cd|-C)$/.test(words[index - 1] ?? ''));
  return [cwd, ...named.flatMap((word) => pathFrom(cwd, word) ?? [])].filter((path) => path !== '.');
}
