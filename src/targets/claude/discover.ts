import { type MarkdownFile, readFrontMatter } from '../../markdown/front-matter.js';
import { type AssetFile, type AssetOrigin, projectAssetFiles, userAssetFiles } from '../../repo/asset-files.js';
import { AGENTS_FOLDER, RULES_FOLDER, SKILLS_FOLDER } from '../../repo/layout.js';
import { folderOf, inFolder, nameOf, relativeTo } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { decodeText } from '../../repo/text.js';
import { type AgentFile, readAgentFile, skippedAgent } from './agent-file.js';
import { splitAsHost } from './host-split.js';

/** `text` is the whole file, with `\n` line ends and no BOM. `exact` is what the host reads: the bytes as UTF-8. */
export interface AssetText {
  file: string;
  origin: AssetOrigin;
  text: string;
  exact: string;
}

export type Agent = AgentFile & AssetText;
type RuleFile = MarkdownFile & AssetText;
/** `name` is the name of the skill's folder, by which it is called. */
export type Skill = RuleFile & { name: string; description: string | null };

/** Each list holds the project's files, sorted, and then the user's. */
export interface Assets {
  agents: Agent[];
  skills: Skill[];
  rules: RuleFile[];
  /** The project's other Markdown files under `skills`, which the host does not load as skills. */
  besideSkills: AssetText[];
  /** Links that lead outside the project, and so were not read. */
  outsideLinks: string[];
}

export const discoverAssets = (root: string): Assets => assetsIn(root, '.', (folder) => userAssetFiles(root, folder));

/** What the `.claude` folder of a package holds. */
export const packageAssets = ({ root }: Repo, base: string): Assets => assetsIn(root, base, () => []);

function assetsIn(root: string, base: string, userFilesIn: (folder: string) => AssetFile[]): Assets {
  const outsideLinks: string[] = [];
  const filesIn = (folder: string): AssetFile[] => {
    const own = projectAssetFiles(root, inFolder(base, folder));
    outsideLinks.push(...own.outsideLinks);
    return [...own.files, ...userFilesIn(folder)];
  };
  const underSkills = filesIn(SKILLS_FOLDER);
  const isSkill = ({ file }: AssetFile) => SKILL_FILE.test(relativeTo(base, file));
  return {
    agents: filesIn(AGENTS_FOLDER).map(agentOf),
    skills: underSkills.filter(isSkill).map(skillOf),
    besideSkills: underSkills.filter((asset) => asset.origin === 'project' && !isSkill(asset)).map(assetTextOf),
    rules: filesIn(RULES_FOLDER).filter(isRule).map(ruleFileOf),
    outsideLinks,
  };
}

export function assetTextOf(asset: AssetFile): AssetText {
  const bytes = 'bytes' in asset ? asset.bytes : Buffer.alloc(0);
  return { file: asset.file, origin: asset.origin, text: decodeText(bytes) ?? '', exact: bytes.toString('utf8') };
}

export function agentOf(asset: AssetFile): Agent {
  const { file } = asset;
  const agent =
    'bytes' in asset
      ? readAgentFile(file, asset.bytes)
      : skippedAgent({ file, frontMatter: {}, body: '', bodyLine: 1 }, { cause: asset.failure, line: 1 });
  return { ...agent, ...assetTextOf(asset) };
}

const isRule = ({ file }: AssetFile): boolean => file.endsWith('.md');

function ruleFileOf(asset: AssetFile): RuleFile {
  const source = assetTextOf(asset);
  const failure = 'failure' in asset && { problem: { cause: asset.failure, line: 1 } };
  const read = readFrontMatter(source.text);
  // The host rescues some front matter that is not valid YAML.
  return { ...source, ...(read.problem ? splitAsHost(source.exact) : read), ...failure };
}

/** Unlike agents, skills are not found at any depth: each is a folder directly under `skills`. */
const SKILL_FILE = /^(~\/)?\.claude\/skills\/[^/]+\/SKILL\.md$/;

export function skillOf(asset: AssetFile): Skill {
  const skill = ruleFileOf(asset);
  const { description } = skill.frontMatter;
  return {
    ...skill,
    name: nameOf(folderOf(asset.file)),
    description: typeof description === 'string' ? description : null,
  };
}
