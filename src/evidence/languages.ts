import { byCodeUnit, nameOf } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';
import type { Evidence } from './facts.js';
import { type Language, languageNamed, languageOfFile } from './language-names.js';
import { linguistAttribute } from './linguist-attributes.js';
import { ownFiles } from './own-code.js';

const DOCUMENTATION = /^docs?\/|(^|\/)documentation\//i;
const STYLE_SOURCE = /\.(scss|sass|less|styl)$/;
const stemOf = (path: string) => nameOf(path).replace(/\.[^.]*$/, '');

/** A `.h` file is in whichever of C, C++ and Objective-C the project has most files of. */
function headerLanguage(files: readonly string[]): Language | undefined {
  const count = (pattern: RegExp) => files.filter((path) => pattern.test(path)).length;
  const [c, cpp, objectiveC] = [count(/\.c$/), count(/\.(cc|cpp|cxx|hpp|hh)$/), count(/\.mm?$/)];
  if (objectiveC > Math.max(c, cpp)) return languageNamed('Objective-C');
  return languageNamed(cpp > c ? 'C++' : 'C');
}

function languageFinder(repo: Repo, files: readonly string[]): (path: string) => Language | undefined {
  const stated = linguistAttribute(repo, 'language');
  const header = headerLanguage(files);
  const hasCpp = files.some((path) => /\.(cpp|qml|pro)$/.test(path));
  const styleSources = new Set(files.filter((path) => STYLE_SOURCE.test(path)).map(stemOf));
  return (path) => {
    const name = stated(path);
    if (typeof name === 'string') return languageNamed(name);
    if (path.endsWith('.h')) return header;
    // Qt keeps its translations in `.ts` files.
    if (hasCpp && path.endsWith('.ts') && /^<(\?xml|!DOCTYPE|TS)\b/.test(repo.read(path) ?? '')) return undefined;
    // A compiled style sheet seldom says that it is generated.
    if (path.endsWith('.css') && styleSources.has(stemOf(path))) return undefined;
    return languageOfFile(path);
  };
}

/** Each language's share of the bytes that the project's people wrote, largest first. */
export function findLanguages(repo: Repo, generated: ReadonlySet<string>): Evidence['languages'] {
  const isGenerated = linguistAttribute(repo, 'generated');
  const isDocumentation = linguistAttribute(repo, 'documentation');
  const isDetectable = linguistAttribute(repo, 'detectable');
  const files = ownFiles(repo).filter(
    (path) => !(isGenerated(path) ?? generated.has(path)) && !(isDocumentation(path) ?? DOCUMENTATION.test(path)),
  );
  const languageOf = languageFinder(repo, files);
  const bytes = new Map<string, number>();
  let total = 0;
  for (const path of files) {
    const language = languageOf(path);
    if (!language || !(isDetectable(path) ?? ['programming', 'markup'].includes(language.type))) continue;
    const [name, size] = [language.group ?? language.name, repo.size(path)];
    if (size > 0) bytes.set(name, (bytes.get(name) ?? 0) + size);
    total += size;
  }
  return [...bytes]
    .sort(([a, aSize], [b, bSize]) => bSize - aSize || byCodeUnit(a, b))
    .map(([name, size]) => ({ name, share: Math.round((size / total) * 10_000) / 10_000 }));
}
