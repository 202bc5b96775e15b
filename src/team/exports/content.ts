import { claimsOf } from '../../claims/claim.js';
import { bodyOf } from '../../markdown/blocks.js';
import type { FrontMatter } from '../../markdown/front-matter.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { rulePath, skillPath } from '../../repo/layout.js';
import { folderOf } from '../../repo/paths.js';
import { readAgentFile } from '../../targets/claude/agent-file.js';
import { withoutImports } from '../../targets/claude/render/imports.js';
import { readWiredKeys } from '../../targets/claude/render/wired-keys.js';
import { rulePaths } from '../../targets/claude/render/wiring.js';
import { declaredTools, toolName } from '../../targets/claude/tools.js';
import { ABILITIES, type Ability, type ExportedAgent, type ExportedRule } from '../../targets/export-target.js';
import { asciiSlug } from '../../text/slug.js';
import type { OpenAgent } from '../open-agents.js';
import type { Team } from '../read-team.js';
import type { TeamRecord } from '../record.js';
import type { TeamFiles } from '../team-claims.js';
import { pathsFor } from '../wiring/agent-keys.js';
import { sharersOf } from '../wiring/shared-rule.js';
import { needsUpgrade } from '../wiring/upgrade.js';

/** A team as the user's files now have it, in no tool's format. */
export interface ExportedTeam {
  agents: ExportedAgent[];
  rules: ExportedRule[];
  /** The agents and skills that cannot be read now. Their exports stay as they are. */
  unread: string[];
}

const CLAUDE_TOOLS: Record<Ability, string[]> = {
  read: ['Read'],
  search: ['Grep', 'Glob'],
  edit: ['Edit', 'Write'],
  run: ['Bash', 'PowerShell'],
  web: ['WebFetch', 'WebSearch'],
};

function abilitiesOf(tools: string[] | null, { disallowedTools, permissionMode }: FrontMatter): Ability[] | null {
  const denied = (declaredTools(disallowedTools) ?? []).map(toolName);
  if (permissionMode === 'plan') denied.push('Edit', 'Bash');
  const granted = tools?.map(toolName);
  // Another tool does not divide these as Claude Code does, so to deny one of a kind denies all of it.
  const abilities = ABILITIES.filter((ability) => {
    const names = CLAUDE_TOOLS[ability];
    const isGranted = !granted || names.some((name) => granted.includes(name));
    return isGranted && !names.some((name) => denied.includes(name));
  });
  return !granted && abilities.length === ABILITIES.length ? null : abilities;
}

const tidy = (body: string): string => body.replaceAll('\r\n', '\n').trim();

/** Takes out the backslashes that keep Claude Code from reading an `@` in our claims as an import. */
function withPlainClaims(body: string, { sections }: TeamRecord): string {
  const texts = [...sections.map(({ title }) => title), ...claimsOf(sections).map(({ text }) => text)];
  return texts.reduce((plain, text) => plain.replaceAll(withoutImports(text), () => text), body);
}

/** A user who deleted a rule does not want its claims to arrive by themselves. */
const hasRule = (files: PlannedFiles, { wiring = [] }: TeamRecord): boolean =>
  wiring.some(({ kind, name }) => kind === 'rule' && files.read(rulePath(name)) !== null);

/** The text of each of the project's skills among these names. Undefined when one of them cannot be read. */
function preloaded(files: PlannedFiles, names: string[], { skills }: TeamFiles): string[] | undefined {
  const texts: string[] = [];
  // Any other name is a plugin's skill, or no folder's name.
  for (const name of names.filter((each) => /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(each))) {
    const shared = skills.find(({ record }) => record.name === name);
    const text = files.read(skillPath(name));
    if (text === undefined || shared?.state === 'unreadable') return undefined;
    if (text === null) continue;
    // A skill of the user's may name files that stand beside it.
    const body = tidy(bodyOf(text)).replace(/\$\{CLAUDE_SKILL_DIR\}/g, () => folderOf(skillPath(name)));
    texts.push(shared ? body : `## From \`${skillPath(name)}\`\n\n${body}`);
  }
  return texts;
}

function exportAgent(files: PlannedFiles, team: TeamFiles, { record, file: source }: OpenAgent) {
  const agent = readAgentFile(source, files.read(source) ?? '');
  const keys = readWiredKeys(agent.frontMatter);
  const skills = preloaded(files, keys.skills, team);
  if (!agent.loads || !skills) return undefined;
  const { name, description, tools, frontMatter } = agent;
  const { maxTurns } = frontMatter;
  const slug = asciiSlug(name, 64) || record.name;
  const body = withPlainClaims(tidy(agent.body), record);
  const exported: ExportedAgent = {
    slug,
    source,
    name,
    description,
    // Codex drops an agent with no instructions.
    body: [body, ...skills].filter(Boolean).join('\n\n') || description,
    abilities: abilitiesOf(tools, frontMatter),
    mcpTools: keys.servers.filter((server) => tools?.includes(`mcp__${server}`)),
    hasSkills: skills.length > 0,
    maxTurns: typeof maxTurns === 'number' && Number.isInteger(maxTurns) && maxTurns > 0 ? maxTurns : undefined,
  };
  const paths = needsUpgrade(record) ? pathsFor(record) : hasRule(files, record) ? keys.paths : [];
  const isScoped = paths.some((path) => !path.startsWith('!'));
  return { agent: exported, rules: isScoped ? [{ slug, source, body, paths, isShared: false }] : [] };
}

export function exportedTeam(files: PlannedFiles, team: TeamFiles, { broken }: Team): ExportedTeam {
  const exported: ExportedTeam = { agents: [], rules: [], unread: broken.map(({ name }) => name) };
  for (const agent of team.agents) {
    if (agent.state === 'deleted') continue;
    const own = agent.state === 'present' ? exportAgent(files, team, agent) : undefined;
    if (own) {
      exported.agents.push(own.agent);
      exported.rules.push(...own.rules);
    } else exported.unread.push(agent.record.name);
  }
  for (const skill of team.skills) {
    const { name } = skill.record;
    if (skill.state === 'unreadable') exported.unread.push(name);
    if (skill.state !== 'present' || !hasRule(files, skill.record)) continue;
    const paths = sharersOf(name, team.agents).flatMap(({ scope }) => rulePaths(scope));
    const body = tidy(bodyOf(skill.text));
    if (paths.length > 0) exported.rules.push({ slug: name, source: skill.file, body, paths, isShared: true });
  }
  return exported;
}
