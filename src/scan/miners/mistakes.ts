import type { Commit, History } from '../../repo/history.js';
import { folderOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { isSecretFile, redact } from '../../text/secrets.js';
import { code, shortHash } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { isTestFile } from '../own-code.js';
import { editsOf } from './edits.js';
import { codeFiles } from './hand-written.js';
import { textOf } from './mined-files.js';
import { countsOf, groupBy, tally } from './tally.js';

const FIX = /^(\S+: )?(hot|bug)?fix(e[sd])?\b|\b(regression|crash|deadlock|race condition|leak)\b/i;
const TRIVIAL = /\b(typos?|lint\w*|format\w*|spelling|docs?|comments?|ci|tests?|build|deps|warnings?)\b/i;
const WARNING =
  /(?:\/\/|#| \*) [^\n]{0,120}?\b(?:in sync with|[Mm]ust (?:not|be called|match|run|stay)|IMPORTANT|WARNING|[Dd]o not (?:remove|call|use|change)|DO NOT|[Ww]orkaround)\b/;
/** Finds the few files worth the slower pattern. */
const WARNING_WORD =
  /in sync with|ust (?:not|be called|match|run|stay)|IMPORTANT|WARNING|o not (?:remove|call|use|change)|DO NOT|orkaround/;
const MAX_FOLDERS = 24;
const FIXES_PER_FOLDER = 5;
const MAX_COMMENTS = 40;
const COMMENTS_PER_FOLDER = 3;
const MAX_QUOTED_CHARACTERS = 240;

/** These are leads for a drafter: no program can vouch for what a subject or a comment says. */
export function mistakeFacts(repo: Repo, history: History): Fact[] {
  const edits = editsOf(repo, history);
  const files = codeFiles(repo).filter((path) => !isTestFile(path));
  return [...fixLeads(repo, edits, new Set(files)), ...commentLeads(repo, edits, files)];
}

const quoted = (repo: Repo, text: string): string =>
  JSON.stringify(redact(text.slice(0, 2000), repo.root).slice(0, MAX_QUOTED_CHARACTERS));

function fixLeads(repo: Repo, edits: Commit[], files: Set<string>): Fact[] {
  const fixes = edits
    .filter(({ subject }) => FIX.test(subject) && !TRIVIAL.test(subject))
    .flatMap((commit) => {
      const folders = commit.changes.filter(({ path }) => files.has(path)).map(({ path }) => folderOf(path));
      const folder = tally(folders)[0]?.[0];
      return folder ? [{ folder, commit }] : [];
    });
  return [...groupBy(fixes, ({ folder }) => folder)]
    .filter(([, inside]) => inside.length >= 2)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_FOLDERS)
    .map(([folder, inside]) => {
      const newest = inside
        .slice(0, FIXES_PER_FOLDER)
        .map(({ commit }) => `${shortHash(commit.hash)} ${quoted(repo, commit.subject)}`);
      const text = `${inside.length} commits fixed code in ${code(folder)}. The newest: ${newest.join('; ')}.`;
      return { id: `fixes:${folder}`, kind: 'fixes', paths: [folder], text, anchors: [], weight: 0.3 };
    });
}

/** The comments that warn of something. The busiest files come first, since their warnings matter most often. */
function commentLeads(repo: Repo, edits: Commit[], files: string[]): Fact[] {
  const changeCounts = countsOf(edits.flatMap(({ changes }) => changes.map(({ path }) => path)));
  const busiestFirst = files.toSorted((a, b) => (changeCounts.get(b) ?? 0) - (changeCounts.get(a) ?? 0));
  const leads: Fact[] = [];
  for (const path of busiestFirst) {
    if (leads.length === MAX_COMMENTS) break;
    const beside = leads.filter(({ paths }) => folderOf(paths[0] as string) === folderOf(path));
    if (beside.length === COMMENTS_PER_FOLDER) continue;
    const comment = warningIn(textOf(repo, path));
    if (comment === undefined || isSecretFile(path)) continue;
    const text = `A comment in ${code(path)} warns: ${quoted(repo, comment)}`;
    leads.push({ id: `comment:${path}`, kind: 'comment', paths: [path], text, anchors: [], weight: 0.25 });
  }
  return leads;
}

function warningIn(text: string): string | undefined {
  if (!WARNING_WORD.test(text)) return undefined;
  const lines = text.split('\n');
  const isComment = (line = '') => /^\s*(\/\/|#|\*) /.test(line);
  const at = lines.findIndex((line) => isComment(line) && WARNING.test(line));
  if (at < 0) return undefined;
  const around = [lines[at - 1], lines[at], lines[at + 1]].filter(isComment) as string[];
  return around.map((line) => line.replace(/^\s*\S+ /, '').trim()).join(' ');
}
