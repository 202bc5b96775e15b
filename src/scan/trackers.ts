import { type ParseError, parse } from 'jsonc-parser/lib/esm/main.js';
import { remoteUrl } from '../repo/git-queries.js';
import type { History } from '../repo/history.js';
import type { Repo } from '../repo/repo.js';
import { readStored } from '../repo/stored.js';
import { withoutBom } from '../text/lines.js';
import { countsOf } from './miners/tally.js';

export const JIRA_PROJECT_FILE = '.claude/jira-project.json';
export const JIRA_KEY = /^[A-Z][A-Z0-9_]{1,19}$/;
/** Names of standards look like ticket keys. */
const NOT_A_KEY = /^(CVE|CWE|UTF|SHA|RFC|ISO|PEP|GH|PR|HTTP|TLS|AES|GPT|ES|JDK|ADR)$/;
const MIN_MENTIONS = 3;
const REMOTE = /^(?:\w+:\/\/)?(?:.*@)?(\w[\w.-]+)(?::\d+\/|:\/?|\/)([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const OTHER_SERVICE = /gitlab|bitbucket|codeberg|gitea/i;

export interface RemoteRepository {
  host: string;
  owner: string;
  name: string;
  /** False where only the user can tell, as a GitHub Enterprise server may have any address. */
  isGithub: boolean;
}

/** The repository that the project's remote names, if it may be on GitHub. Nothing else of the URL is kept, as it may hold credentials. */
export function remoteRepository(repo: Repo): RemoteRepository | undefined {
  const found = ['upstream', 'origin'].flatMap((remote) => {
    const [, host, owner = '', name = ''] = REMOTE.exec(remoteUrl(repo, remote) ?? '') ?? [];
    if (host === undefined || OTHER_SERVICE.test(host)) return [];
    const isGithub = /github|\.ghe\.com$/i.test(host);
    // An SSH alias such as `github.com-work` is no address.
    const isAlias = isGithub && /(^|\.)github\.com(?!\.|[a-z])|^[^.]*$/i.test(host);
    return { host: isAlias ? 'github.com' : host, owner, name, isGithub };
  });
  return found.find(({ isGithub }) => isGithub) ?? found[0];
}

export function githubRepository(repo: Repo): Omit<RemoteRepository, 'isGithub'> | undefined {
  const remote = remoteRepository(repo);
  return remote?.isGithub ? { host: remote.host, owner: remote.owner, name: remote.name } : undefined;
}

/** What the project file says, or what is wrong with it. Other keys are left to whoever wrote them. */
export function rememberedJiraProject(root: string): { projectKey: string; cloudId?: string } | string | undefined {
  const text = readStored(root, JIRA_PROJECT_FILE);
  if (text === null) return undefined;
  const errors: ParseError[] = [];
  const { projectKey, cloudId } = parse(withoutBom(text), errors, { allowTrailingComma: true }) ?? {};
  if (errors.length > 0) return 'is not valid JSON';
  const key = typeof projectKey === 'string' ? projectKey.trim().toUpperCase() : '';
  if (!JIRA_KEY.test(key)) return 'has no projectKey such as "SHOP"';
  return { projectKey: key, cloudId: typeof cloudId === 'string' ? cloudId.trim() : undefined };
}

/** The remembered Jira project, else the key that commit subjects name most. */
export function jiraProjectKey(repo: Repo, history: History): string | undefined {
  const remembered = rememberedJiraProject(repo.root);
  if (typeof remembered === 'object') return remembered.projectKey;
  const keys = history.commits.flatMap(({ subject }) => /\b([A-Z][A-Z0-9]{1,9})-\d+\b/.exec(subject)?.[1] ?? []);
  const mentions = [...countsOf(keys)].filter(([key, count]) => count >= MIN_MENTIONS && !NOT_A_KEY.test(key));
  return mentions.sort(([, a], [, b]) => b - a)[0]?.[0];
}
