import { isMapping, type Problem } from '../../../markdown/front-matter.js';
import { projectAssetFiles } from '../../../repo/asset-files.js';
import { realProjectPath } from '../../../repo/folder-entries.js';
import { orUndefined } from '../../../repo/or-undefined.js';
import type { Repo } from '../../../repo/repo.js';
import { lineAt } from '../../../text/lines.js';
import { type Assets, type AssetText, assetTextOf, packageAssets } from '../discover.js';
import { inClaudeFolder, readInstructions, setUpPlaces } from '../set-up.js';
import { brokenLink, type Unloaded, unloadedFiles } from '../unloaded.js';
import { type FileIdentity, type LintedFile, lintedFile } from './linted-file.js';
import { pluginAgents } from './plugins.js';
import { straySkills } from './rules/misplaced-skill.js';

const NOTHING = { frontMatter: {}, body: '', bodyLine: 1 };

type Place = Pick<FileIdentity, 'base' | 'isAdvisory'>;

function linted(kind: LintedFile['kind'], asset: AssetText & { problem?: Problem }, place: Place): LintedFile {
  const { file, exact, problem } = asset;
  return lintedFile({ file, kind, ...place }, exact, exact === '' && problem ? { ...NOTHING, problem } : undefined);
}

/** The user's own files are only looked up: they are not the project's to mend. */
function agentsSkillsAndRules(assets: Assets, place: Place): LintedFile[] {
  const isOwn = ({ origin }: { origin: string }) => origin === 'project';
  return [
    ...assets.agents
      .filter(isOwn)
      .map((agent) => lintedFile({ file: agent.file, kind: 'agent', ...place }, agent.exact, agent)),
    ...assets.skills.filter(isOwn).map((skill) => linted('skill', skill, place)),
    ...straySkills(assets).map((stray) => linted('stray', stray, place)),
    ...assets.rules.filter(isOwn).map((rule) => linted('rule', rule, place)),
  ];
}

const commands = (repo: Repo, base: string): LintedFile[] =>
  projectAssetFiles(repo.root, inClaudeFolder(base, 'commands'))
    .files.filter((asset) => asset.file.endsWith('.md') && 'bytes' in asset)
    .map((asset) => linted('command', assetTextOf(asset), { base, isAdvisory: true }));

/** The shared settings, for the hooks in them. Claude Code itself says so when they are not valid JSON. */
function settings(repo: Repo, base: string): LintedFile[] {
  const file = inClaudeFolder(base, 'settings.json');
  const text = repo.read(file) ?? '';
  const values: unknown = text.includes('"hooks"') && orUndefined(() => JSON.parse(text));
  if (!isMapping(values)) return [];
  const parts = { frontMatter: { hooks: values.hooks }, body: '', bodyLine: lineAt(text, text.length) + 1 };
  return [lintedFile({ file, kind: 'settings', base, isAdvisory: true }, text, parts)];
}

/** The host reads every file as UTF-8, so one in UTF-16 reaches the model as noise. */
const UTF_16: Problem = {
  cause: 'Claude Code cannot read this file: it is saved as UTF-16',
  line: 1,
  fix: 'Save it as UTF-8.',
};

function instructions(repo: Repo, others: LintedFile[]): LintedFile[] {
  const rules = others.filter(({ kind, isGenerated }) => kind === 'rule' && !isGenerated);
  const known = others.map(({ file }) => file);
  return readInstructions(repo, rules, known).map(({ file, exact, text, base, depth }) => {
    const place = { file, base, depth, isAdvisory: true };
    return text !== '' && /^\uFFFD\uFFFD/.test(exact) && exact.includes('\0')
      ? lintedFile({ ...place, kind: 'unloaded' }, '', { ...NOTHING, problem: UTF_16 })
      : lintedFile({ ...place, kind: 'instructions' }, exact, { ...NOTHING, body: text });
  });
}

/** A file that never reaches the model gets that one finding, unless it has an error to show already. */
function withUnloaded(files: LintedFile[], unloaded: Unloaded[]): LintedFile[] {
  const known = new Map(files.map((file) => [file.file, file]));
  const replacements = unloaded.flatMap(({ file, kind, problem }) => {
    const { isAdvisory = true, exact } = known.get(file) ?? {};
    return !isAdvisory && exact === '' ? [] : lintedFile({ file, kind, isAdvisory }, '', { ...NOTHING, problem });
  });
  const replaced = new Set(replacements.map(({ file }) => file));
  return [...files.filter(({ file }) => !replaced.has(file)), ...replacements];
}

/** The files that can fail a check: the agents, skills and rules at the top of the project, and its plugins' agents. */
export const coreFiles = (repo: Repo, assets: Assets): LintedFile[] => [
  ...agentsSkillsAndRules(assets, {}),
  ...repo.once(pluginAgents),
];

/** All that Claude Code reads in the project, or was meant to. */
export function wholeSetUp(repo: Repo, assets: Assets): LintedFile[] {
  const places = repo.once(setUpPlaces);
  const files = coreFiles(repo, assets);
  const realPaths = new Set(files.map(({ file }) => realProjectPath(repo.root, file)));
  const further = [
    ...commands(repo, '.'),
    ...settings(repo, '.'),
    ...places.packages.flatMap((base) => [
      ...agentsSkillsAndRules(repo.once(packageAssets, base), { base, isAdvisory: true }),
      ...commands(repo, base),
      ...settings(repo, base),
    ]),
  ];
  // Packages often link to one shared file, which is read once.
  for (const each of further) {
    const real = realProjectPath(repo.root, each.file);
    if (real === undefined || !realPaths.has(real)) files.push(each);
    realPaths.add(real);
  }
  const unloaded = [
    ...['.', ...places.packages].flatMap((base) => unloadedFiles(repo, base)),
    ...places.instructions.flatMap((file) => brokenLink(repo, file) ?? []),
  ];
  return withUnloaded([...files, ...instructions(repo, files)], unloaded);
}
