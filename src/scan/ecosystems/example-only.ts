import { depthOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { captures } from '../captures.js';
import { entriesAt, readJson } from '../data-files.js';
import { textOf } from '../miners/mined-files.js';
import { isTestFile, ownFiles } from '../own-code.js';
import type { FoundManifest } from './manifests.js';

const EXAMPLE_FOLDERS = ['examples', 'example', 'demo', 'demos', 'samples', 'playground', 'docs', 'website'];
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const CONFIG = /(^|\/)(\.[^/]+rc(\.\w+)?|[^/]+\.config\.\w+|tsconfig[^/]*\.json|Makefile)$/;
const IMPORT = /(?:\bfrom|\bimport\(?|\brequire\(|\.resolve\() ?['"]((?:@[\w.-]+\/)?\w[\w.-]*)/g;
const QUOTED_NAME = /['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g;
const TEMPLATE_LITERAL = /`(?:[^`\\]|\\[\s\S])*`/g;
const COMMENT_LINE = /^[ \t]*(\*|\/\/).*/gm;
/** The shallowest files of the examples tell enough, and a few projects have thousands. */
const MAX_EXAMPLE_FILES = 300;

const exampleFiles = (repo: Repo): string[] =>
  EXAMPLE_FOLDERS.flatMap((folder) => repo.filesUnder(folder)).filter(
    (path) => SCRIPT.test(path) && !path.includes('/node_modules/'),
  );

function namedInExamples(repo: Repo): Set<string> {
  const files = exampleFiles(repo)
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, MAX_EXAMPLE_FILES);
  return new Set(files.flatMap((path) => captures(textOf(repo, path), QUOTED_NAME)));
}

function isUsedByProduct(repo: Repo, files: string[], name: string): boolean {
  return files.some((path) => {
    const text = textOf(repo, path);
    if (!text.includes(name)) return false;
    if (CONFIG.test(path) && !isTestFile(path)) return captures(text, QUOTED_NAME).includes(name);
    // A test of a compiler holds other projects' code in strings.
    const code = isTestFile(path) ? text.replace(TEMPLATE_LITERAL, '') : text;
    return captures(code.replace(COMMENT_LINE, ''), IMPORT).includes(name);
  });
}

/** Makes a test for the JavaScript packages that only examples or docs name, and no script, setting or other code. */
export function exampleOnlyTest(repo: Repo, manifests: FoundManifest[]): (name: string) => boolean {
  const packages = manifests.filter(({ ecosystem }) => ecosystem.name === 'javascript');
  const shown = packages.length > 0 ? namedInExamples(repo) : new Set();
  if (shown.size === 0) return () => false;
  const scripts = packages.flatMap(({ path }) => entriesAt(readJson(repo, path), 'scripts').map(([, body]) => body));
  const programs = new Set(scripts.join(' ').split(/[^\w@.-]+/));
  const files = [
    ...ownFiles(repo).filter((path) => !EXAMPLE_FOLDERS.includes(path.split('/')[0] as string)),
    // Tests that drive the examples are tests of the product.
    ...exampleFiles(repo).filter(isTestFile).slice(0, MAX_EXAMPLE_FILES),
  ].filter((path) => SCRIPT.test(path) || CONFIG.test(path));
  // These work without being named anywhere.
  const isImplicit = (name: string) => /^(typescript|@types\/|eslint|prettier|sass|tailwindcss|postcss)/.test(name);
  return (name) => shown.has(name) && !programs.has(name) && !isImplicit(name) && !isUsedByProduct(repo, files, name);
}
