import { deletedPaths } from '../../../../repo/deleted.js';
import { commitMessage } from '../../../../repo/git-queries.js';
import { inFolder, nameOf } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { BUILT_IN_AGENTS } from '../../built-in-agents.js';
import { promptLines, withoutCode } from '../../prompt-lines.js';
import { setUpPlaces } from '../../set-up.js';
import { EVERY_PROMPT, type Fault, type LintContext, type LintRule, oncePerRun } from '../lint-rule.js';
import { describeDeletion, isAbsent } from '../project-paths.js';
import { BUNDLED_SKILLS, skillsByName } from '../skills.js';
import { EXAMPLE, KNOWN_TO_BE_GONE, PLACEHOLDER } from '../wording.js';

const NAME = String.raw`([A-Za-z][\w-]*)`;
/** A call of the Agent tool, which fails where there is no such agent. */
const CALL = new RegExp(String.raw`\bsubagent_type["'\x60*]*\s*[:=]\s*["'\x60]*${NAME}(?=["'\x60]|\s*[,)}]|\s*$)`, 'g');
const MARKED = String.raw`(?<![\w/.:-])[\x60*"]+@?${NAME}[\x60*"]+`;
const HYPHENATED = String.raw`(\w+(?:-\w+)+)`;
const AGENT = String.raw`(?:(?:sub-?)?agent\b|エージェント)`;
const anyOf = (...forms: string[]) => new RegExp(forms.join('|'), 'gi');
/** Prose may mean something else by these, so they count only where the project once had the name. */
const MENTIONS = {
  agent: anyOf(
    `${MARKED} ?${AGENT}`,
    `${AGENT}:? ${MARKED}`,
    String.raw`(?<![\w/.:-])${HYPHENATED} ${AGENT}`,
    String.raw`\b(?:use|launch|spawn|call|ask|invoke|dispatch|delegate to) the (\w+) ${AGENT}`,
    String.raw`(?<![\w/.])@(?:agent-${NAME}|${HYPHENATED})(?![\w/.-]?\w)`,
    String.raw`\bsubagent_type\W{1,6}${NAME}(?![\w:-])`,
    String.raw`\b(?:Task|Agent)\(${NAME}\)`,
  ),
  skill: anyOf(
    String.raw`\x60/${NAME}(?=[\x60 ])`,
    String.raw`${MARKED} ?(?:skill\b|スキル)`,
    String.raw`\bskill:? ${MARKED}`,
  ),
};
/** The host's own slash commands, which go on working when a project's command of that name is deleted. */
const BUILT_IN_COMMANDS =
  'agents clear compact config context goal help hooks mcp memory model plan resume status usage';
/** In the message of the commit that deleted an agent or a skill, this says that its name may still work. */
const LIVES_ELSEWHERE = /\b(plugins?|marketplace|global(ly)?|user[- ](level|scope))\b|~\/\.claude|プラグイン/i;
const DEFINITION = /(?:^|\/)\.claude\/(?:(agents|commands)\/(?:.*\/)?([^/]+)\.md|skills\/([^/]+)(?:\/SKILL\.md)?)$/;

/** The host finds an agent whatever the letter case and the separators. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

const agentNames = oncePerRun(({ assets, files }) => {
  const names = [...assets.agents, ...files.filter(({ kind }) => kind === 'agent')].flatMap(
    ({ name, file }) => name ?? nameOf(file).replace(/\.md$/i, ''),
  );
  return new Set([...BUILT_IN_AGENTS, 'fork', ...names].map(plain));
});

const skillNames = oncePerRun((context) => {
  const names = [...skillsByName(context).keys()].map((name) => name.replace(/.*:/, ''));
  return new Set([...BUNDLED_SKILLS, ...BUILT_IN_COMMANDS.split(' '), ...names].map(plain));
});

/** Each agent and skill that was deleted, by its kind and name. */
function deletedDefinitions(repo: Repo): Map<string, { path: string; commit: string }> {
  const folders = ['.', ...repo.once(setUpPlaces).packages].map((base) => inFolder(base, '.claude'));
  const definitions = [...deletedPaths(repo, folders)].flatMap(([path, commit]) => {
    const [, folder, file, skill] = DEFINITION.exec(path) ?? [];
    const name = file ?? skill;
    return name ? [[`${folder === 'agents' ? 'agent' : 'skill'} ${name}`, { path, commit }] as const] : [];
  });
  // The newest deletion comes first, and must win.
  return new Map(definitions.reverse());
}

function deletionOf({ repo }: LintContext, kind: string, name: string): string | undefined {
  const deleted = repo.once(deletedDefinitions).get(`${kind} ${name}`);
  // A file that git now ignores was only taken out of the repository.
  if (!deleted || !isAbsent(repo, deleted.path)) return undefined;
  const message = deleted.commit && repo.once(commitMessage, deleted.commit);
  return LIVES_ELSEWHERE.test(message ?? '') ? undefined : describeDeletion(deleted.commit);
}

const namesOn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? []);

export const staleName: LintRule = {
  id: 'stale-name',
  severity: 'warning',
  summary: 'A hand-written file calls an agent, a skill or a command that is gone.',
  kinds: EVERY_PROMPT,
  handWrittenOnly: true,
  find(file, context) {
    const faults = new Map<string, Fault>();
    const fix = 'Name the one that replaced it, or delete the statement.';
    for (const { text, line, heading, isComment } of file.plugin ? [] : promptLines(file)) {
      if (isComment || !/agent|skill|Task\(|`\/|@|エージェント|スキル/i.test(text)) continue;
      if (KNOWN_TO_BE_GONE.test(withoutCode(text))) continue;
      for (const name of namesOn(text, CALL)) {
        if (faults.has(name) || agentNames(context).has(plain(name))) continue;
        const deletion = deletionOf(context, 'agent', name);
        const isSample =
          PLACEHOLDER.test(name) || /^(agent|type|string)$/i.test(name) || EXAMPLE.test(`${heading} ${text}`);
        const message = `There is no agent ${name}${deletion ? `: ${deletion}` : ' here, so the call fails unless a user has their own'}.`;
        if (deletion || !isSample) faults.set(name, { line, message, fix });
      }
      for (const [kind, pattern] of Object.entries(MENTIONS)) {
        for (const name of namesOn(text, pattern)) {
          // People say "agent" of a skill, and the other way round.
          if (faults.has(name) || agentNames(context).has(plain(name)) || skillNames(context).has(plain(name)))
            continue;
          // In a borrowed skill, a plain word such as `/update` is as likely to be another tool's.
          if (file.kind === 'skill' && kind === 'skill' && !name.includes('-') && !/skill/i.test(text)) continue;
          const deletion = deletionOf(context, kind, name);
          const what = kind === 'agent' ? kind : 'skill or command';
          if (deletion) faults.set(name, { line, message: `There is no ${what} ${name}: ${deletion}.`, fix });
        }
      }
    }
    return [...faults.values()];
  },
};
