import type { Commit } from '../../repo/history.js';
import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { clip } from '../../run/briefs/compose.js';
import { isTestFile } from '../../scan/own-code.js';
import { isSecretFile } from '../../text/secrets.js';
import { churnOf, headline } from './commits.js';

// Where to look for what a reader of one file cannot see. These go by names alone, so they are leads and never claims.

const TOPICS: Record<string, RegExp> = {
  'Stored data': /\b(migrat\w*|schema|seeds?|serializ\w*|cache|backups?)\b/i,
  'Formats that others hold':
    /\b(import(er)?s?|export(er)?s?|openapi|swagger|proto|webhooks?|feeds?|upgrad\w*|changelog|changes)\b/i,
  'Work that runs alongside': /\b(jobs?|workers?|tasks|queues?|cron\w*|schedul\w*|locks|signals)\b/i,
  Deployment:
    /\b(docker\w*|compose|procfile|helm|k8s|kubernetes|deploy\w*|terraform|systemd|nginx|supervisord|entrypoint)\b/i,
};
const PAST_TROUBLE =
  /\b(revert\w*|again|regress\w*|compat\w*|backwards?|legacy|existing|upgrad\w*|race|concurren\w*|deadlock\w*|duplicat\w*|idempoten\w*|backfill\w*|data loss)\b/i;
const FILES_A_TOPIC = 14;

/** The files of each topic, anywhere in the project. Those that changed most often together with the scope come first. */
export function filesBeyondCode(repo: Repo, commitsInScope: Commit[], scope: string[]): string[] {
  const churn = churnOf(commitsInScope);
  const inScope = pathMatcher(scope);
  const closeness = (path: string) => (churn.get(path) ?? 0) + Number(inScope(path));
  const files = repo.files.filter((path) => !isTestFile(path) && !isSecretFile(path));
  return Object.entries(TOPICS).flatMap(([topic, pattern]) => {
    // An underscore joins words in a file's name, but a pattern takes it for a letter.
    const found = files.filter((path) => pattern.test(path.replaceAll('_', ' ')));
    const closest = found.sort((a, b) => closeness(b) - closeness(a) || a.length - b.length).slice(0, FILES_A_TOPIC);
    const more = found.length > closest.length ? ` [${found.length - closest.length} more]` : '';
    return closest.length > 0 ? clip(`- ${topic}: ${closest.join(' ')}${more}`, 900) : [];
  });
}

/** The commits whose subject speaks of old data, old clients, overlapping work, or a mistake that came back. */
export const troubledCommits = (commits: Commit[]): string[] =>
  commits.filter(({ subject }) => PAST_TROUBLE.test(subject)).map((commit) => `- ${headline(commit)}`);
