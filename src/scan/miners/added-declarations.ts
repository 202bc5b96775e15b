import type { Commit } from '../../repo/history.js';
import { changedLines } from '../../repo/patches.js';
import type { Repo } from '../../repo/repo.js';
import { groupBy } from './tally.js';

/** A kind of declaration that other code has to answer. `name` captures its name from one line. */
interface TrackedDeclaration {
  noun: string;
  file: RegExp;
  name: RegExp;
}

const DECLARATIONS: TrackedDeclaration[] = [
  { noun: 'an rpc', file: /\.proto$/, name: /^\s*rpc\s+(\w+)/ },
  { noun: 'a model', file: /\.prisma$/, name: /^model\s+(\w+)/ },
  { noun: 'a type', file: /\.(graphqls?|gql)$/, name: /^(?:type|input)\s+(\w+)/ },
  { noun: 'a table', file: /(^|\/)schema\.ts$/, name: /(\w+) = \w+Table\(/ },
  { noun: 'a model', file: /(^|\/)models\.py$/, name: /^class (\w+)\(/ },
  {
    noun: 'a route',
    file: /(^|\/)(routes\.rb|router\.ex|urls\.py)$/,
    name: /^\s*(?:get|post|put|patch|delete|live|resources?|path)[ (]+([^,\s]+)/,
  },
  {
    noun: 'an interface method',
    file: /(^|\/)(driver|interfaces?|repository|store)\.go$/,
    name: /^\t([A-Z]\w+)\(\w+ [\w*[]/,
  },
  { noun: 'a setting', file: /(^|\/)(config|settings)\.py$/, name: /^\s{0,4}([A-Z][A-Z\d_]+)\s*[:=]/ },
];
const MAX_COMMITS = 300;

export interface AddedDeclaration {
  noun: string;
  path: string;
}

/** The declarations that each commit added, by its hash. One git call, and none where no file can hold one. */
export function addedDeclarations(repo: Repo, edits: Commit[], fewest: number): Map<string, AddedDeclaration[]> {
  const kindOf = (path: string) => DECLARATIONS.find(({ file }) => file.test(path));
  const paths = [...new Set(edits.flatMap(({ changes }) => changes.map(({ path }) => path)))].filter(kindOf);
  const wanted = new Set(paths);
  const commits = edits.filter(({ changes }) => changes.some(({ path }) => wanted.has(path))).slice(0, MAX_COMMITS);
  if (commits.length < fewest) return new Map();
  const patches = changedLines(
    repo,
    commits.map(({ hash }) => hash),
    paths.slice(0, MAX_COMMITS),
  );
  return new Map([...patches].map(([hash, patch]) => [hash, additionsIn(patch, kindOf)]));
}

function additionsIn(patch: string, kindOf: (path: string) => TrackedDeclaration | undefined): AddedDeclaration[] {
  const lines = patch.split(/^diff --git /m).flatMap((diff) => {
    const path = /^\+\+\+ ([^\t\n]+)/m.exec(diff)?.[1] ?? '';
    const kind = kindOf(path);
    if (kind === undefined) return [];
    return diff.split('\n').flatMap((line) => {
      const name = /^[-+]/.test(line) ? kind.name.exec(line.slice(1))?.[1] : undefined;
      return name === undefined ? [] : [{ noun: kind.noun, path, isAdded: line.startsWith('+') }];
    });
  });
  // A declaration that is renamed, moved or rewritten leaves as many as there were.
  return [...groupBy(lines, ({ noun }) => noun).values()].flatMap((group) => {
    const added = group.filter(({ isAdded }) => isAdded);
    return added.length * 2 > group.length ? added : [];
  });
}
