import { nameOf } from '../repo/paths.js';
import { LANGUAGES, type Language } from './linguist-data.js';

/** Linguist settles a shared extension by reading the file. These win without that, the earlier over the later. */
const LIKELIEST = [
  ...['TypeScript', 'TSX', 'JavaScript', 'Python', 'Go', 'Rust', 'Java', 'Kotlin', 'C#', 'F#', 'Ruby', 'Elixir'],
  ...['C', 'C++', 'Objective-C', 'Objective-C++', 'Swift', 'Scala', 'Shell', 'PHP', 'Perl', 'R', 'Lua', 'Erlang'],
  ...['Haskell', 'OCaml', 'Clojure', 'Groovy', 'HTML', 'GLSL', 'Assembly', 'Solidity', 'GDScript', 'Vim Script'],
];

function rank(language: Language, extension: string): number {
  const isMain = language.extensions?.[0] === extension;
  const likely = LIKELIEST.indexOf(language.name);
  if (likely >= 0) return isMain ? likely : 100 + likely;
  // `.md`, `.sql` and `.mod` are far more often prose or data than the rare languages that also claim them.
  if (language.type === 'data' || language.type === 'prose') return 200;
  return isMain ? 300 : 400;
}

function indexLanguages() {
  const byExtension = new Map<string, Language>();
  const byFileName = new Map<string, Language>();
  for (const language of LANGUAGES) {
    for (const name of language.filenames ?? []) byFileName.set(name, language);
    for (const extension of language.extensions ?? []) {
      const rival = byExtension.get(extension);
      if (!rival || rank(language, extension) < rank(rival, extension)) byExtension.set(extension, language);
    }
  }
  return { byExtension, byFileName };
}

let index: ReturnType<typeof indexLanguages> | undefined;

/** The language that a file's name suggests. The longest known extension wins, as with `.blade.php`. */
export function languageOfFile(path: string): Language | undefined {
  index ??= indexLanguages();
  const { byExtension, byFileName } = index;
  const name = nameOf(path);
  let language = byFileName.get(name);
  for (let dot = name.indexOf('.'); !language && dot >= 0; dot = name.indexOf('.', dot + 1)) {
    language = byExtension.get(name.slice(dot).toLowerCase());
  }
  return language;
}

/** The language that a `linguist-language` attribute names. */
export function languageNamed(name: string): Language | undefined {
  const plain = (text: string) => text.toLowerCase().replaceAll(' ', '-');
  const wanted = plain(name);
  return LANGUAGES.find((language) => plain(language.name) === wanted || language.aliases?.map(plain).includes(wanted));
}
