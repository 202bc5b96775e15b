import { readBlobs } from '../../../repo/blobs.js';
import { realProjectPath } from '../../../repo/folder-entries.js';
import { commitMessage } from '../../../repo/git-queries.js';
import { inFolder, isUnder, nameOf } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { bareSpelling } from '../../../text/slug.js';
import { BUILT_IN_AGENTS } from '../built-in-agents.js';
import { setUpPlaces } from '../set-up.js';
import { type LintContext, oncePerRun } from './lint-rule.js';
import { deletions, describeDeletion, isAbsent } from './project-paths.js';
import { BUNDLED_SKILLS, skillsByName } from './skills.js';

// The agents and skills that a project has, and those that it once had. A command counts as a skill.

/** The host's own slash commands, which go on working when a project's command of that name is deleted. */
const BUILT_IN_COMMANDS =
  'agents clear compact config context goal help hooks mcp memory model plan resume status usage';
/** In the message of the commit that deleted an agent or a skill, this says that its name may still work. */
const LIVES_ELSEWHERE = /\b(plugins?|marketplace|global(ly)?|user[- ](level|scope))\b|~\/\.claude|プラグイン/i;
const DEFINITION = /(?:^|\/)\.claude\/(?:(agents|commands)\/(?:.*\/)?([^/]+)\.md|skills\/([^/]+)(?:\/SKILL\.md)?)$/;

/** The host finds an agent whatever the letter case and the separators. */
const agentNames = oncePerRun(({ assets, files }) => {
  const agents = [...assets.agents, ...files.filter(({ kind }) => kind === 'agent')];
  const names = agents.map(({ name, file }) => name ?? nameOf(file).replace(/\.md$/i, ''));
  return new Set([...BUILT_IN_AGENTS, 'fork', ...names].map(bareSpelling));
});

const skillNames = oncePerRun((context) => {
  const names = [...skillsByName(context).keys()].map((name) => name.replace(/.*:/, ''));
  return new Set([...BUNDLED_SKILLS, ...BUILT_IN_COMMANDS.split(' '), ...names].map(bareSpelling));
});

export const hasAgent = (context: LintContext, name: string): boolean => agentNames(context).has(bareSpelling(name));
export const hasSkill = (context: LintContext, name: string): boolean => skillNames(context).has(bareSpelling(name));

/** Each agent and skill that was deleted, by its kind and name. */
function deletedDefinitions(repo: Repo): Map<string, { path: string; commit: string }> {
  const folders = ['.', ...repo.once(setUpPlaces).packages].map((base) => inFolder(base, '.claude'));
  const definitions = [...deletions(repo)].flatMap(([path, commit]) => {
    const [, folder, file, skill] = DEFINITION.exec(path) ?? [];
    const name = file ?? skill;
    const isOwn = name !== undefined && folders.some((each) => isUnder(path, each));
    return isOwn ? [[`${folder === 'agents' ? 'agent' : 'skill'} ${name}`, { path, commit }] as const] : [];
  });
  // The newest deletion comes first, and must win.
  return new Map(definitions.reverse());
}

/** What deleted the agent or skill that a file names. Undefined where the name may work all the same. */
export function whatDeletedName(repo: Repo, file: string, kind: string, name: string): string | undefined {
  const deleted = repo.once(deletedDefinitions).get(`${kind} ${name}`);
  // A file that git now ignores was only taken out of the repository.
  if (!deleted || !isAbsent(repo, deleted.path)) return undefined;
  const { commit } = deleted;
  if (commit && LIVES_ELSEWHERE.test(repo.once(commitMessage, commit) ?? '')) return undefined;
  // Whoever wrote the name after the deletion had it from somewhere else, such as a plugin.
  const [earlier] = readBlobs(repo, [`${commit || repo.head}:./${realProjectPath(repo.root, file) ?? file}`]).values();
  return earlier?.includes(name) ? describeDeletion(commit) : undefined;
}
