import { folderOf, nameOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import { filesIn } from './find-files.js';
import { languageOfFile } from './language-names.js';
import { linguistAttribute } from './linguist-attributes.js';

const NEVER_OWN = /^(node_modules|bower_components|\.yarn|\.venv|site-packages|__pycache__|\.claude|\.git)$/;
const VENDORED = /^_?(vendor|vendored|(third|3rd)[-_]?party|pods|carthage|godeps|gtest|gmock|googletest)$/i;
/** These may also name the project's own code. Others' code comes with its licence. */
const VENDORED_WITH_LICENCE = /^(deps|dependencies|extern|externals?)$/i;
const LICENCE = /^\/[^/]+\/(licen[cs]e|copying|copyright)[^/]*$/i;
const FIXTURES = /^(_*(tests?[-_.]?)?fixtures?_*|test[-_]?data|_*snapshots_*|__file_snapshots__)$/i;
const EXAMPLES = /^_?(examples?|samples?|demos?|playgrounds?)$/i;
/** Page templates and benchmarks are the project's own. With a manifest inside, they are separate projects. */
const FOREIGN_WITH_MANIFEST =
  /^(templates?([-_].+)?|starters?|boilerplates?|scaffolds?|stubs|bench(es|marks?)?|fuzz|(examples?|samples?)[-_].+|.+[-_](examples?|playground|demo)|.*\{\{.*)$/i;
/** Below these a folder is a namespace or a feature, as in `src/main/java/com/example`. */
const SOURCE_ROOT = /(^|\/)(src|java|kotlin|scala|app)\//;
const NAMESPACE_ROOT = /(^|\/)src\/[^/]+\/(java|kotlin|scala|groovy)\//;
const TEST_FOLDER =
  /(^|\/)(_*tests?(_[a-z]+)?_*|specs?|e2e|cypress|[a-z]+Test|[^/]+\.\w*Tests?|(integration|e2e)[-_]tests?|Tests)\//;
const TEST_NAME =
  /[._-](tests?|spec|e2e|cy)\.\w+$|^test_.+\.\w+$|^(conftest|tests?)\.(py|rs|[jt]s)$|[a-z\d](Tests?|Spec|IT)\.\w+$/;
const PROJECT_MARKER =
  /^(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|Gemfile|composer\.json|mix\.exs|pom\.xml|settings\.gradle(\.kts)?)$/;
const NOT_WRITTEN_HERE =
  /(\.lock|\.lockb|\.lockfile|[-.]lock\.(json|ya?ml)|[.-]min\.(js|css)|\.(js|css)\.map)$|^(go(\.work)?\.sum|npm-shrinkwrap\.json|\.pnp\..+|(gradlew|mvnw)(\.bat|\.cmd)?)$/;

/** Whether a file is a lock file, a minified file or the like, going by its name. */
export const isMadeByTool = (path: string): boolean => NOT_WRITTEN_HERE.test(nameOf(path));

export const isTestFile = (path: string): boolean => TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path));

/** Whether a folder holds vendored code, fixtures, examples or a separate project. */
function isForeignFolder(repo: Repo, folder: string): boolean {
  const name = nameOf(folder);
  if (NEVER_OWN.test(name)) return true;
  if (NAMESPACE_ROOT.test(folder)) return false;
  if (VENDORED.test(name) || FIXTURES.test(name)) return true;
  if (VENDORED_WITH_LICENCE.test(name))
    return repo.filesUnder(folder).some((path) => LICENCE.test(path.slice(folder.length)));
  if (EXAMPLES.test(name) && !SOURCE_ROOT.test(folder)) return true;
  if (EXAMPLES.test(name) || FOREIGN_WITH_MANIFEST.test(name)) {
    return repo.filesUnder(folder).some((path) => PROJECT_MARKER.test(nameOf(path)));
  }
  // A project inside a test folder is there to be tested on.
  return TEST_FOLDER.test(folder) && filesIn(repo, folder).some((path) => PROJECT_MARKER.test(nameOf(path)));
}

/** The outermost foreign folder that is this folder or holds it, with a closing `/`. */
function foreignFolderAround(repo: Repo, folder: string): string | undefined {
  if (folder === '.') return undefined;
  return repo.once(foreignFolderAround, folderOf(folder)) ?? (isForeignFolder(repo, folder) ? `${folder}/` : undefined);
}

function findOwnFiles(repo: Repo): readonly string[] {
  // The files are sorted, so thousands of fixtures in a row get the answer that the first of them got.
  let last: string | undefined;
  const isInForeignFolder = (path: string): boolean => {
    if (last === undefined || !path.startsWith(last)) last = repo.once(foreignFolderAround, folderOf(path));
    return last !== undefined;
  };
  const vendored = linguistAttribute(repo, 'vendored');
  const isOwn = (path: string) => {
    if (isInForeignFolder(path)) return vendored(path) === false;
    return !vendored(path) && !isMadeByTool(path);
  };
  const own = repo.files.filter(isOwn);
  if (own.some((path) => PROJECT_MARKER.test(path)) || own.some(isSource)) return own;
  // Where there is no other code, the examples are the project.
  return repo.files.filter((path) => isOwn(path) || isPlainExample(path));
}

function isPlainExample(path: string): boolean {
  const [top = '', ...rest] = path.split('/');
  const isForeign = (name: string) => NEVER_OWN.test(name) || VENDORED.test(name) || NOT_WRITTEN_HERE.test(name);
  return EXAMPLES.test(top) && !rest.some(isForeign);
}

const isSource = (path: string): boolean => languageOfFile(path)?.type === 'programming';
const findSourceFiles = (repo: Repo): readonly string[] => ownFiles(repo).filter(isSource);

/** The files that the project's people write, tests included: no fixtures, examples, vendored code or lock files. */
export const ownFiles = (repo: Repo): readonly string[] => repo.once(findOwnFiles);

/** The project's own files in a programming language. */
export const sourceFiles = (repo: Repo): readonly string[] => repo.once(findSourceFiles);
