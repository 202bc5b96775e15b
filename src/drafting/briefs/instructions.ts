import { lexer } from 'marked';
import MiniSearch, { type SearchResult } from 'minisearch';
import { isExport } from '../../plan/export-stamp.js';
import { RULES_FOLDER, SKILLS_FOLDER } from '../../repo/layout.js';
import { isUnder, nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { ownFiles } from '../../scan/own-code.js';

const MAX_PASSAGE_CHARACTERS = 1400;
const MAX_DOCUMENTS = 60;
const MAX_DOCUMENT_CHARACTERS = 200_000;

interface Passage {
  file: string;
  heading: string;
  text: string;
  /** The host gives this file to every subagent, so an agent must not repeat it. */
  isInjected: boolean;
}

/** The project's own guidance for people and agents, in passages. */
function passagesOf(repo: Repo): Passage[] {
  const hasClaudeMd = repo.hasFile('CLAUDE.md') || repo.hasFile('.claude/CLAUDE.md');
  const importsAgentsMd = /@(\.\/)?AGENTS\.md/.test(repo.read('CLAUDE.md') ?? '');
  const isInjected = (file: string) =>
    nameOf(file) === 'CLAUDE.md' ||
    isUnder(file, RULES_FOLDER) ||
    (file === 'AGENTS.md' && (!hasClaudeMd || importsAgentsMd));
  const files = new Set([
    ...['CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md', '.github/copilot-instructions.md', '.cursorrules'],
    ...repo.filesAt('.cursor/rules/**').filter((file) => !isExport(repo.read(file))),
    ...repo.filesAt(`${RULES_FOLDER}/**/*.md`),
    ...repo.filesAt(`${SKILLS_FOLDER}/*/SKILL.md`),
    ...ownFiles(repo).filter((file) =>
      /^(CLAUDE|AGENTS|CONTRIBUTING|ARCHITECTURE|DEVELOPMENT|HACKING|TESTING)\.(md|rst)$/i.test(nameOf(file)),
    ),
  ]);
  const seen = new Set<string>();
  return [...files].slice(0, MAX_DOCUMENTS).flatMap((file) => {
    const text = repo.read(file);
    // One file is often a link to, or a copy of, another.
    if (text === undefined || seen.has(text)) return [];
    seen.add(text);
    return split(text.slice(0, MAX_DOCUMENT_CHARACTERS)).map((passage) => ({
      ...passage,
      file,
      isInjected: isInjected(file),
    }));
  });
}

function split(markdown: string): Array<Pick<Passage, 'heading' | 'text'>> {
  const passages: Array<Pick<Passage, 'heading' | 'text'>> = [];
  let heading = '';
  for (const token of lexer(markdown)) {
    if (token.type === 'heading') heading = token.text;
    if (token.type === 'heading' || token.type === 'space') continue;
    const isLong = token.raw.length > MAX_PASSAGE_CHARACTERS;
    for (const piece of isLong ? token.raw.split(/\n(?=\S)/) : [token.raw]) {
      const last = passages.at(-1);
      const text = piece.trim().replace(/ {2,}/g, ' ');
      if (last?.heading === heading && last.text.length + text.length < MAX_PASSAGE_CHARACTERS)
        last.text += `\n${text}`;
      else passages.push({ heading, text });
    }
  }
  return passages;
}

/** The passages that bear on a subject, the most relevant first. */
export function instructionItems(repo: Repo, subject: string): string[] {
  const passages = repo.once(passagesOf);
  const index = new MiniSearch({ fields: ['file', 'heading', 'text'] });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const hits = index.search(subject, { boost: { heading: 2, file: 2 }, prefix: (term) => term.length > 3 });
  // A skill is for one task, and has to be about this agent's to be worth the space.
  const bears = ({ id, match }: SearchResult) =>
    !isUnder(passages[id]?.file ?? '', SKILLS_FOLDER) || Object.values(match).some((fields) => fields.includes('file'));
  return hits
    .filter(bears)
    .slice(0, 40)
    .flatMap(({ id }) => passages[id] ?? [])
    .map(
      ({ file, heading, text, isInjected }) =>
        `### ${file}: ${heading}${isInjected ? ' (every agent is given this already)' : ''}\n${text}`,
    );
}
