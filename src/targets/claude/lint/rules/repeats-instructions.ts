import { counted } from '../../../../text/wording.js';
import { promptLines } from '../../prompt-lines.js';
import { type LintRule, oncePerRun } from '../lint-rule.js';

/** A shorter line can be the same by chance. */
const MIN_CHARACTERS = 30;

const plain = (line: string): string =>
  line
    .toLowerCase()
    .replace(/^\s*([-*+>]|\d+[.)])\s+(\[.\] )?|[*_`]|[.\s]+$/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The lines that the host gives to every agent, each with its file. */
const instructions = oncePerRun(({ repo }) => {
  const own = ['CLAUDE.md', '.claude/CLAUDE.md'].filter((file) => repo.hasFile(file));
  const getsAgentsMd = own.length === 0 || /@(\.\/)?AGENTS\.md/.test(repo.read('CLAUDE.md') ?? '');
  const files = getsAgentsMd ? [...own, 'AGENTS.md'] : own;
  const lines = files.flatMap((file) =>
    (repo.read(file) ?? '').split('\n').map((line) => [plain(line), file] as const),
  );
  return new Map(lines.filter(([line]) => line.length >= MIN_CHARACTERS && !/^[#|]/.test(line)));
});

export const repeatsInstructions: LintRule = {
  id: 'repeats-instructions',
  severity: 'warning',
  summary: 'Lines repeat CLAUDE.md, which Claude Code already gives to every agent.',
  kinds: ['agent', 'skill', 'rule'],
  handWrittenOnly: true,
  find(file, context) {
    if (file.plugin || file.frontMatter.omitClaudeMd === true || instructions(context).size === 0) return [];
    const repeats = promptLines(file).filter(
      ({ text, fence }) => fence === undefined && instructions(context).has(plain(text)),
    );
    const [first] = repeats;
    if (!first) return [];
    const source = instructions(context).get(plain(first.text)) as string;
    // Instructions that point to this file quote it on purpose.
    if (context.repo.read(source)?.includes(file.file.replace(/.*\.claude\//, ''))) return [];
    const which = repeats.length === 1 ? 'This line is' : `This and ${counted(repeats.length - 1, 'more line')} are`;
    const message = `${which} also in ${source}, which Claude Code loads in any case.`;
    return [{ line: first.line, message, fix: 'Delete the copy, so that the two cannot drift apart.' }];
  },
};
