import type { History } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import { readStored } from '../../repo/stored.js';

export const JIRA_PROJECT_FILE = '.claude/jira-project.json';
const JIRA_KEY = /^[A-Z][A-Z0-9_]{1,19}$/;
/** Names of standards look like ticket keys. */
const NOT_A_KEY = /^(CVE|CWE|UTF|SHA|RFC|ISO|PEP|GH|PR|HTTP|TLS|AES|GPT|ES|JDK|ADR)$/;
const MIN_MENTIONS = 3;

/** The GitHub repository that the project's remote names. Nothing else of the URL is kept, as it may hold credentials. */
export function githubRepository(repo: Repo): { owner: string; name: string } | undefined {
  for (const remote of ['upstream', 'origin']) {
    const url = repo.git(['config', '--get', `remote.${remote}.url`]);
    const match = url.ok && /github[\w.-]*(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url.output.trim());
    if (match) return { owner: match[1] as string, name: match[2] as string };
  }
  return undefined;
}

/** The remembered Jira project, else the key that commit subjects name most. */
export function jiraProjectKey(repo: Repo, history: History): string | undefined {
  const remembered = /"projectKey"\s*:\s*"([^"]*)"/.exec(readStored(repo.root, JIRA_PROJECT_FILE) ?? '')?.[1];
  if (remembered && JIRA_KEY.test(remembered)) return remembered;
  const mentions = new Map<string, number>();
  for (const { subject } of history.commits) {
    const key = /\b([A-Z][A-Z0-9]{1,9})-\d+\b/.exec(subject)?.[1];
    if (key && !NOT_A_KEY.test(key)) mentions.set(key, (mentions.get(key) ?? 0) + 1);
  }
  return [...mentions].filter(([, count]) => count >= MIN_MENTIONS).sort(([, a], [, b]) => b - a)[0]?.[0];
}
