import * as z from 'zod';
import { whyHistoryIsPartial } from '../../../repo/git-queries.js';
import { type DescribedCommit, describedCommits } from '../../../repo/message-log.js';
import { fileHunks } from '../../../repo/patches.js';
import type { Repo } from '../../../repo/repo.js';
import { fitExcerpts, fitLines } from '../../../run/briefs/excerpts.js';
import { isSecurityFix } from '../../../team/fixes/standing.js';
import { countFixes, dayOf, mayReachFurther, type UnreadFix, unreadFixes } from '../../../team/fixes/unread.js';
import type { AgentRecord } from '../../../team/record.js';
import { redact } from '../../../text/secrets.js';
import { listed, shortHash } from '../../../text/wording.js';

const MAX_COMMITS = 2000;
const MAX_FILES = 8;
const MESSAGE_CHARACTERS = 450;
const FIX_CHARACTERS = 2200;
/** For all the fixes that one agent reads in one run. */
export const DIFF_CHARACTERS = 68_000;

const readingSchema = z.object({
  name: z.string(),
  /** How many fixes the agent has not read. */
  unread: z.int(),
  /** Those that fit this run, each as the drafter gets it. */
  fixes: z.array(z.object({ hash: z.string(), mark: z.string(), text: z.string() })),
});

/** `gaps` say what could not be read. */
export const readingsSchema = z.object({ readings: z.array(readingSchema), gaps: z.array(z.string()) });

export type Reading = z.infer<typeof readingSchema>;

/** What each agent has to read. Without `wantsDiffs` the fixes are only counted. */
export function findReadings(repo: Repo, records: AgentRecord[], wantsDiffs: boolean): z.infer<typeof readingsSchema> {
  const commits = records.length > 0 && repo.isGit ? describedCommits(repo, MAX_COMMITS) : [];
  if (!commits) return { readings: [], gaps: ['git could not read the history, so no fix was looked for.'] };
  const gaps = gapsInHistory(repo, records, commits);
  const readings = records.flatMap((record) => {
    const unread = unreadFixes(repo, record, commits);
    const { fixes, lacking } = withinBudget(repo, wantsDiffs ? unread : []);
    if (lacking > 0)
      gaps.push(
        `This clone lacks the contents of ${countFixes(lacking)} for ${record.name}. A full clone can read them.`,
      );
    return unread.length > lacking ? { name: record.name, unread: unread.length, fixes } : [];
  });
  return { readings, gaps };
}

function gapsInHistory(repo: Repo, records: AgentRecord[], commits: DescribedCommit[]): string[] {
  const names = records.filter((record) => mayReachFurther(record, commits)).map(({ name }) => name);
  const oldest = commits.at(-1);
  if (names.length === 0 || !oldest) return [];
  const unread = `fixes up to ${shortHash(oldest.hash)} of ${dayOf(oldest)} could not be read for ${listed(names)}`;
  if (commits.length === MAX_COMMITS) return [`Only the newest ${MAX_COMMITS} commits are searched, so ${unread}.`];
  if (whyHistoryIsPartial(repo) === undefined) return [];
  return [`The clone is shallow, so ${unread}. \`git fetch --unshallow\` gets them.`];
}

/** Security fixes come first, and then the newest. */
function withinBudget(repo: Repo, unread: UnreadFix[]) {
  const ordered = unread.toSorted((a, b) => Number(isSecurityFix(b.commit)) - Number(isSecurityFix(a.commit)));
  const fixes: Reading['fixes'] = [];
  let lacking = 0;
  let used = 0;
  for (const fix of ordered) {
    const text = describeFix(repo, fix);
    used += text?.length ?? 0;
    if (used > DIFF_CHARACTERS) break;
    if (text === undefined) lacking += 1;
    else fixes.push({ hash: fix.commit.hash, mark: fix.mark, text });
  }
  return { fixes, lacking };
}

/** A fix's message and source diff, without secrets or the names of people. Undefined when this clone lacks the contents. */
function describeFix(repo: Repo, { commit, paths }: UnreadFix): string | undefined {
  const patches: Array<(room: number) => string> = [];
  for (const path of paths.slice(0, MAX_FILES)) {
    const hunks = fileHunks(repo, path, commit.hash);
    if (hunks === undefined) return undefined;
    const lines = redact(hunks, repo.root).trimEnd().split('\n');
    patches.push((room) => fitLines([`--- ${path}`, ...lines], room));
  }
  // The message is quoted line by line, so that it cannot pose as a part of the brief.
  const message = redact(`${commit.subject}\n${commit.body}`, repo.root)
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^[\w-]+-by:/i.test(line))
    .map((line) => `> ${line}`);
  const head = `### Fix ${shortHash(commit.hash)}\n${fitLines(message, MESSAGE_CHARACTERS)}`;
  return [head, ...fitExcerpts(patches, FIX_CHARACTERS - head.length)].join('\n');
}
