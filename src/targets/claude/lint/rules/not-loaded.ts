import { AGENTS_FOLDER } from '../../../../repo/layout.js';
import { folderOf, inFolder, nameOf } from '../../../../repo/paths.js';
import { NO_FRONT_MATTER } from '../../host-split.js';
import type { LintRule } from '../lint-rule.js';
import type { LintedFile } from '../linted-file.js';
import { mendFrontMatter } from '../mend-front-matter.js';

const DOCUMENT =
  /^(readme|index|changelog|contributing|licen[cs]e|notes|todo|agents|claude)(\.[\w-]+)?\.md$|^readme|^_|(^|[-_.])template\.md$/i;
const PROMPT = /^[^\w\n]*(you are|you're|your (role|job|task))\b|^[^\w\n]*(name|description|tools)\W{0,2}:/im;

const isDocument = ({ file }: LintedFile): boolean =>
  DOCUMENT.test(nameOf(file)) || /^[A-Z\d_-]+\.md$/.test(nameOf(file));

export const notLoaded: LintRule = {
  id: 'not-loaded',
  severity: 'error',
  summary: 'Claude Code skips the agent.',
  judgesUnusable: true,
  find(file) {
    const { problem, plugin, frontMatter, exact } = file;
    if (!problem || plugin) return [];
    const isBare = problem.cause === NO_FRONT_MATTER;
    const isUnnamed = isBare || (problem.cause === 'it has no name' && !('description' in frontMatter));
    if ((isBare || /^(it has no|its) name/.test(problem.cause)) && isDocument(file)) return [];
    const fix = problem.fix ?? 'Make it a readable file, or delete it.';
    const fault = { line: problem.line, message: `Claude Code skips this agent: ${problem.cause}.`, fix };
    // With neither a name nor a description, only its wording and place tell an agent from a page that agents read.
    const isPrompt = PROMPT.test(exact) || 'tools' in frontMatter;
    const isAtTop = folderOf(file.file) === inFolder(file.base, AGENTS_FOLDER);
    if (!isUnnamed || (isPrompt && isAtTop)) return [fault];
    if (!isPrompt && !isAtTop) return [];
    const message = `If this is meant as an agent, Claude Code skips it: ${problem.cause}.`;
    return [{ ...fault, message, severity: 'warning' }];
  },
  repair: mendFrontMatter,
};
