import { isDeepStrictEqual } from 'node:util';
import { type Role, roleSchema } from '../../claims/draft.js';
import { codeSpans } from '../../claims/mentions.js';
import { normalisePath, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Agent } from '../../targets/claude/discover.js';
import { locateAgents } from '../merge/locate.js';
import { frontMatterOf } from '../merge/merge-front-matter.js';
import type { Team } from '../read-team.js';

/** An agent of the project that loads, with what routing needs to know of it. */
export interface Member {
  name: string;
  description: string;
  role: Role;
  domains: string[];
  scope: string[];
  /** The scope is only the paths that a hand-written agent names. */
  isScopeImplied: boolean;

  agent: Agent & { loads: true };
  /** Whether we generated it, and so have a record of it. */
  isOurs: boolean;
}

/** The project's agents that load, as their files stand now. Of two with one name, the first counts. */
export function membersOf(repo: Repo, team: Team): Member[] {
  const records = new Map(
    locateAgents(team).flatMap((found) => (found.state === 'present' ? [[found.file, found.record]] : [])),
  );
  const members = new Map<string, Member>();
  for (const agent of team.assets.agents) {
    if (agent.origin !== 'project' || !agent.loads || members.has(agent.name)) continue;
    const { name, description, frontMatter } = agent;
    const record = records.get(agent.file);
    // The `paths` that we wrote are the record's scope in the host's spelling, so they count only once the user has changed them.
    const hasOurPaths =
      record && !record.adopted && isDeepStrictEqual(frontMatter.paths, frontMatterOf(record.lines.join('\n')).paths);
    const declared = stringsIn(frontMatter.scope ?? (hasOurPaths ? undefined : frontMatter.paths));
    const scope = declared.length > 0 ? declared : (record?.scope ?? impliedScope(repo, agent));
    const role = roleSchema.safeParse(frontMatter.role).data ?? record?.role ?? impliedRole(name);
    members.set(name, {
      name,
      description,
      role,
      domains: stringsIn(frontMatter.domains),
      scope,
      isScopeImplied: declared.length === 0 && !record,
      agent,
      isOurs: record !== undefined,
    });
  }
  return [...members.values()];
}

function stringsIn(value: unknown): string[] {
  const items = Array.isArray(value) ? value : typeof value === 'string' ? value.split(/,(?![^{]*\})/) : [];
  return items.flatMap((item) => (typeof item === 'string' && item.trim()) || []);
}

const impliedRole = (name: string): Role =>
  /review|audit/i.test(name) ? 'reviewer' : /architect/i.test(name) ? 'architect' : 'specialist';

/** What a description says that its agent is for, and what it says that it is not for. */
export function splitDescription(description: string): { wanted: string; unwanted: string } {
  const refusal =
    /\b(not for|never for|do not use|don't use|not to be used|does not (handle|cover|touch))\b.*?(\.(?=\s|$)|$)/gis;
  return { wanted: description.replace(refusal, ' '), unwanted: (description.match(refusal) ?? []).join(' ') };
}

/** The scope of a hand-written agent that declares none: the paths in its description, or else those in its prompt. */
function impliedScope(repo: Repo, { description, body }: Member['agent']): string[] {
  const existing = (words: string[]) => {
    const paths = words.flatMap((word) => (word.includes('/') && normalisePath(word.replace(/[.:]$/, ''))) || []);
    return [...new Set(paths)].filter(
      (path) => !/^(\.$|\.claude|\*)|\.md$/.test(path) && repo.filesAt(path).length > 0,
    );
  };
  const { wanted, unwanted } = splitDescription(description);
  const tokensOf = (text: string) => text.split(/[\s`'",;()]+/);
  const stated = existing(tokensOf(wanted));
  const isRefused = pathMatcher(existing(tokensOf(unwanted)));
  return stated.length > 0 ? stated : existing(codeSpans(body).slice(0, 500)).filter((path) => !isRefused(path));
}
