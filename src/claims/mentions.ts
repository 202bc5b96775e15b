import { matchesIgnoreRule } from '../repo/git-queries.js';
import { folderOf, isGlob, normalisePath } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { checkCommand } from '../scan/commands/check.js';
import { isProjectCommand } from '../scan/commands/project-command.js';
import { findPackages, findStack } from '../scan/ecosystems/index.js';
import { symbolSpan } from '../syntax/outline.js';
import { syntaxOf } from '../syntax/syntax.js';
import { isSecretFile } from '../text/secrets.js';
import { type Anchor, anchorsOfKind, isKind, kindNameOf, pathOf } from './anchors/index.js';

// Paths and project commands in backticks are anchors that the author did not have to write.

const PATH_LIKE = /^[\p{L}\p{N}_.([][\p{L}\p{N}_.@+()[\]{},*/-]*$/u;
const SYMBOL = /^[A-Za-z_]\w*(?:(?:[.#]|::)\w+)*(?=[?!]?(?:\(.*\))?$)/;
const PLACEHOLDER = /\.\.|\b(NN+|X{3,}|YYYY\w*|foo|bar|baz|path\/to|(my|your|some)[-_]\w+)\b|\{\w+\}|NN_/;
const DOCUMENT = /\.(md|mdx|rst|txt|json|ya?ml|toml|xml|lock)$/;
/** Code in backticks, or a list of such. */
const NAMES = '`[^`]+`(?:(?:,? (?:and|or|nor)|,) (?:no |the )?`[^`]+`)*';
const DENIALS = [
  `\\b(?:there (?:is|are)|there's|has|have) no(?: longer)?(?: [\\w-]+){0,3} ${NAMES}`,
  `${NAMES}(?: [\\w-]+){0,2} (?:no longer exists?|(?:does|do)(?: not|n't) exist|(?:is|are) gone|(?:was|were|been) (?:removed|deleted|renamed|moved))\\b`,
  `\\b(?:renamed|moved) from ${NAMES}`,
];

/** The code spans that a text says are not there. Any other that it names must be. */
const deniedSpans = (text: string): string[] =>
  DENIALS.flatMap((denial) => text.match(new RegExp(denial, 'gi')) ?? []).flatMap(codeSpans);

export const codeSpans = (text: string): string[] => [
  ...new Set([...text.matchAll(/(?<!`)`([^`]+)`(?!`)/g)].map((match) => (match[1] as string).trim())),
];

/** The anchors that a claim's own words imply, or the reason why something that it names is not there. */
export function mentionedAnchors(
  repo: Repo,
  text: string,
  given: Anchor[],
  scope: readonly string[],
): Anchor[] | string {
  const anchors: Anchor[] = [];
  for (const span of codeSpans(text)) {
    const found = isProjectCommand(span)
      ? commandNamed(repo, span, given, scope)
      : (pathNamed(repo, span) ?? exampleNamed(repo, span, given));
    if (typeof found === 'string' && !deniedSpans(text).includes(span)) return found;
    if (typeof found === 'object' && !given.some((anchor) => covers(anchor, found)))
      anchors.push({ ...found, mention: span });
  }
  return anchors;
}

/** The name in a span of code such as `Store.get(id)`, without its arguments. */
export const symbolIn = (span: string): string | undefined => SYMBOL.exec(span)?.[0];

export const fileDeclaring = (repo: Repo, files: string[], symbol: string): string | undefined =>
  files.find((path) => !isSecretFile(path) && symbolSpan(path, repo.read(path) ?? '', symbol).length > 0);

/** An anchor for a name that a cited file declares. Its loss is only a warning, as nobody said that the claim rests on it. */
function exampleNamed(repo: Repo, span: string, given: Anchor[]): Anchor | undefined {
  const symbol = symbolIn(span);
  // A plain word is as likely to be a key or a value.
  if (symbol !== span.replace(/\(\)$/, '') || !/[a-z][A-Z]|\w_\w/.test(symbol)) return undefined;
  const cited = given.filter((anchor) => pathOf(anchor) !== undefined);
  const member = symbol.split(/\W+/).at(-1) as string;
  if (cited.some((anchor) => Object.values(anchor).join(' ').includes(member))) return undefined;
  const path = fileDeclaring(
    repo,
    cited.flatMap((anchor) => pathOf(anchor) ?? []),
    symbol,
  );
  return path === undefined ? undefined : { path, symbol, example: true };
}

function covers(anchor: Anchor, implied: Anchor): boolean {
  if (isKind(implied, 'command')) return isKind(anchor, 'command') && anchor.command === implied.command;
  return kindNameOf(implied) === 'path' && pathOf(anchor) === pathOf(implied);
}

function commandNamed(
  repo: Repo,
  command: string,
  given: Anchor[],
  scope: readonly string[],
): Anchor | string | undefined {
  const stated = anchorsOfKind(given, 'command').map(({ cwd = '.' }) => cwd);
  const packages = findPackages(repo).map(({ path }) => path);
  const inScope = packages.filter((path) => scope.some((pattern) => pattern.startsWith(`${path}/`)));
  const reasons: string[] = [];
  for (const cwd of new Set([...stated, '.', ...inScope, ...packages.slice(0, 200)])) {
    const verdict = checkCommand(repo, command, cwd);
    if (verdict.status === 'holds') return { command, cwd };
    if (verdict.status === 'unknown') return undefined;
    reasons.push(verdict.reason);
  }
  return `\`${command}\` cannot run: ${reasons[0]}`;
}

/** The anchor for a path in backticks, or why the path is wrong. Undefined when the text may be a route, an import or a build output. */
function pathNamed(repo: Repo, span: string): Anchor | string | undefined {
  const written = span.replace(/:\d+(-\d+)?$/, '');
  const path = PATH_LIKE.test(written) && !PLACEHOLDER.test(written) ? normalisePath(written) : undefined;
  if (path === undefined || path === '.' || !/[./]/.test(written)) return undefined;
  const hasSlash = written.includes('/');
  if (isGlob(path)) return hasSlash && repo.filesAt(path).length > 0 ? { path } : undefined;
  if (hasSlash && repo.filesAt(path).length > 0) return { path };
  const places = placesEndingIn(repo, path);
  if (places.length === 1 && (hasSlash || repo.hasFile(places[0] as string))) return { path: places[0] as string };
  if (places.length > 0 || !hasSlash || repo.whyUnseen(path) || !isSurelyPath(repo, written, path)) return undefined;
  const isIgnored = matchesIgnoreRule(repo, [written.endsWith('/') ? `${path}/` : path]);
  return isIgnored ? undefined : `\`${span}\` does not exist; write a file that is yet to be made with a <placeholder>`;
}

/** The files and folders that a path could mean when read from any folder. */
function placesEndingIn(repo: Repo, path: string): string[] {
  const places = new Set<string>();
  for (const file of repo.files) {
    const index = file.includes(path) ? `/${file}/`.indexOf(`/${path}/`) : -1;
    if (index >= 0) places.add(file.slice(0, index + path.length));
  }
  return [...places];
}

function isSurelyPath(repo: Repo, written: string, path: string): boolean {
  const top = path.split('/')[0] as string;
  const isFile = /\.\w+$/.test(path) && (syntaxOf(path) !== undefined || DOCUMENT.test(path));
  if (repo.hasFolder(top)) return isFile || written.endsWith('/') || folderOf(path) !== top;
  const isImport = /\w\.\w/.test(top) || /\.h(pp)?$/.test(path) || findStack(repo).some(({ name }) => name === top);
  // `Node.js/Next.js` is a choice between names, and a build's output need not be there yet.
  return isFile && !isImport && !/^(dist|build|out|target|node_modules|\..*)$/.test(top);
}
