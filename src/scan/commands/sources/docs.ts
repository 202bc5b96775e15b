import { depthOf, folderOf } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { captures } from '../../captures.js';
import { fileAbove } from '../../find-files.js';
import { ownFiles } from '../../own-code.js';
import { RUNNERS } from '../runners/index.js';
import type { ShellSnippet, SnippetFinder } from '../snippet.js';
import { TOOLCHAINS } from '../toolchains/index.js';

const GUIDE =
  /(^|\/)(contribut(ing|e)|develop(ment|ing|ers?)|hacking|testing|building|agents|claude)(\.(md|rst|adoc|txt))?$/i;
const README = /^([^/.]+\/)?readme\.(md|markdown|rst|adoc)$/i;
/** The headings of a README that are for contributors. Its other sections show users' commands, which are not the project's. */
const FOR_CONTRIBUTORS = /test|develop|contribut|build|lint|hack|local|source|scripts|commands|check|format/i;
const SHELL_FENCE = /^((ba|z)?sh|shell.*|console|terminal|text|)$/;
const WARNING =
  /\b(?:do not|don['’]t|never|avoid|should not|shouldn['’]t|must not)\**(?: (?:run|use|running|using|call|invoke))(?: (?:plain|bare|the))? ((?:`[^`]+`(?:,? or |, )?)+)(?! (?:without|unless|before|after|with|if|when|while|from|in|inside|within|outside|on|for|at|to|until|during|against|directly)\b)(?![`,]| or)/gi;
const CODE_SPAN = /`([^`]+)`/g;
const MAX_DOCS = 16;
const MAX_DOC_CHARACTERS = 100_000;

const withoutPrompt = (line: string): string => line.replace(/^\s*(\([\w.-]+\) )?[$>%] /, '').trim();

const PROJECT_FILES = [...TOOLCHAINS.flatMap(({ manifests }) => manifests), ...RUNNERS.flatMap(({ files }) => files)];

/** The folder in which a doc's commands run: its own package, or the root for a doc under `docs/`. */
const folderMeantBy = (repo: Repo, file: string): string =>
  /^docs?\//.test(file) ? '.' : folderOf(fileAbove(repo, folderOf(file), PROJECT_FILES) ?? '');

function fromDoc(repo: Repo, file: string): ShellSnippet[] {
  const origin = GUIDE.test(file) ? 'guide' : 'readme';
  const base = { file, origin, cwd: folderMeantBy(repo, file) } as const;
  const lines = (repo.read(file) ?? '').slice(0, MAX_DOC_CHARACTERS).split('\n');
  const snippets: ShellSnippet[] = [];
  let isRelevant = origin === 'guide';
  let fence: { language: string; lines: string[] } | undefined;
  for (const [index, line] of lines.entries()) {
    const language = /^\s*(?:```|~~~)[`~]*\s*([\w-]*)[^`]*$/.exec(line)?.[1];
    if (fence && language === undefined) fence.lines.push(withoutPrompt(line));
    else if (fence) {
      if (isRelevant && SHELL_FENCE.test(fence.language)) snippets.push({ ...base, shell: fence.lines.join('\n') });
      fence = undefined;
    } else if (language !== undefined) fence = { language, lines: [] };
    else if (/^[#=]+ /.test(line) || /^(={3,}|-{3,})$/.test(lines[index + 1] ?? '')) {
      isRelevant = origin === 'guide' || FOR_CONTRIBUTORS.test(line);
    } else {
      const warned = [...line.matchAll(WARNING)].flatMap(([warning, list = '']) =>
        captures(list, CODE_SPAN).map((shell) => ({ ...base, shell, warning })),
      );
      const shown = /^(\s{4}|\t|\s*\$ )[^`]*$/.test(line)
        ? [{ ...base, shell: withoutPrompt(line) }]
        : captures(line, CODE_SPAN).map((shell) => ({ ...base, shell, isMention: true }));
      snippets.push(...(warned.length > 0 || !isRelevant ? warned : shown));
    }
  }
  return snippets;
}

const isOfDocsSite = (repo: Repo, file: string): boolean =>
  /^docs?\/readme/i.test(file) && repo.hasFile(`${folderOf(file)}/package.json`);

export const contributorDocs: SnippetFinder = (repo) =>
  ownFiles(repo)
    .filter((file) => README.test(file) || (GUIDE.test(file) && depthOf(file) <= 3))
    .filter((file) => !isOfDocsSite(repo, file))
    .sort((a, b) => depthOf(a) - depthOf(b) || Number(GUIDE.test(b)) - Number(GUIDE.test(a)))
    .slice(0, MAX_DOCS)
    .flatMap((file) => fromDoc(repo, file));
