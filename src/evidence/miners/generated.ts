import { folderOf, isUnder, nameOf, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { minedFiles, textOf } from './mined-files.js';

const CAN_HAVE_HEADER =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rbi?|php|exs?|erl|[ch](pp|xx)?|cc|hh|inc|mm?|swift|dart|lua|zig|sql|proto|graphql|gql|s?css|ya?ml|toml|sh|mdx?)$/;
const HEADER_CHARACTERS = 2500;
const LEADING_COMMENT =
  /\s*(\/\*[\s\S]*?(\*\/|$)|<!--[\s\S]*?(-->|$)|"""[\s\S]*?("""|$)|(\/\/|#|--|%|<\?|package |["']use \w+["']).*)/gy;
const SAYS_GENERATED =
  /@generated\b|generated (by|with) protoc|<auto-?generated|^\W*(this (\w+ ){1,3}(is|was|has been) )?(an? )?(auto-?|automatically |machine[- ])generated\b/im;
const SAYS_HANDS_OFF =
  /\b(do not|don't|never|should not|must not) (\w+ ){0,2}(edit|modif|chang|touch)|will be (overwritten|lost)|instead of editing/i;
/** A scaffold is generated once and then written by hand. */
const INVITES_EDITS =
  /(feel free|safe) to (edit|modify|change)|please (modify|adjust)|will not be regenerated|will be copied through/i;

/** The comments that open a file, if they say that a program writes it. */
export function generatedHeader(repo: Repo, path: string): string | undefined {
  if (!CAN_HAVE_HEADER.test(path) || path.endsWith('README.md')) return undefined;
  const start = textOf(repo, path).slice(0, HEADER_CHARACTERS);
  if (!/generated/i.test(start)) return undefined;
  const comments = start.match(LEADING_COMMENT)?.join('') ?? '';
  // In Markdown `#` opens a heading, and a comment further down marks one generated section.
  const header = /\.mdx?$/.test(path) ? (/^\s*<!--[\s\S]*?-->/.exec(start)?.[0] ?? '') : comments;
  if (INVITES_EDITS.test(header) || /\b(start|begin)\b.*generated|doctoc/i.test(header)) return undefined;
  return SAYS_GENERATED.test(header) || (/generated/i.test(header) && SAYS_HANDS_OFF.test(header)) ? header : undefined;
}

interface Attribute {
  matches: (path: string) => boolean;
  isGenerated: boolean;
}

/** The `linguist-generated` lines of every `.gitattributes`, the deciding one last. */
function readAttributes(repo: Repo): Attribute[] {
  const files = repo.files.filter((path) => path.endsWith('.gitattributes') && nameOf(path) === '.gitattributes');
  return files
    .sort((a, b) => a.length - b.length)
    .flatMap((file) =>
      textOf(repo, file)
        .split('\n')
        .flatMap((line) => {
          const [, pattern, unset, value] =
            /^\s*([^#\s]\S*)\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?/.exec(line) ?? [];
          if (pattern === undefined) return [];
          const folder = folderOf(file);
          const matches = pathMatcher([`${folder}/${pattern.includes('/') ? pattern : `**/${pattern}`}`]);
          const isGenerated = !unset && value !== '=false';
          return [{ matches: (path: string) => isUnder(path, folder) && matches(path), isGenerated }];
        }),
    );
}

/** Reads only this file and the attributes. */
export function isGeneratedFile(repo: Repo, path: string): boolean {
  // Projects unset the attribute to see a generated file's diff, so a header counts either way.
  const attribute = repo.once(readAttributes).findLast(({ matches }) => matches(path));
  return attribute?.isGenerated === true || generatedHeader(repo, path) !== undefined;
}

const findGenerated = (repo: Repo) => new Set(minedFiles(repo).filter((path) => isGeneratedFile(repo, path)));

/** The files that a program writes, outside fixtures and vendored code. Lock files are not among them. */
export const generatedFiles = (repo: Repo): ReadonlySet<string> => repo.once(findGenerated);
