import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import type { Fact } from '../facts.js';
import { minedFiles, textOf } from './mined-files.js';
import { groupBy } from './tally.js';

const PINNING_FILE =
  /^\.(github|circleci|devcontainer)\/.*\.(ya?ml|json)$|^(package\.json|Cargo\.toml|Gemfile|\.gitlab-ci\.yml|\.readthedocs\.ya?ml)$|(^|\/)(go\.mod|\.nvmrc|\.\w+-versions?|\.?mise\.toml|[\w.-]*Dockerfile[\w.-]*|(docker-)?compose[\w.-]*\.ya?ml)$/;
const TOOLS: Record<string, string> = {
  go: 'Go',
  golang: 'Go',
  node: 'Node',
  nodejs: 'Node',
  nvmrc: 'Node',
  python: 'Python',
  ruby: 'Ruby',
  rust: 'Rust',
  java: 'Java',
  php: 'PHP',
  elixir: 'Elixir',
  erlang: 'Erlang',
  otp: 'Erlang',
  pnpm: 'pnpm',
  bun: 'Bun',
  postgres: 'Postgres',
  mysql: 'MySQL',
  redis: 'Redis',
};
/** `go 1.22`, `node-version: "22"`, `FROM python:3.12`, `pnpm@9.1.0`; not an action's tag, as in `setup-go@v5`. */
const PIN = new RegExp(
  `(?<![a-z-])(${Object.keys(TOOLS).join('|')})(?:[-_]?version)?["']?(?: ?[:=@] ?| )["']?(\\d+(?:\\.\\d+)*)`,
  'gi',
);
const MIN_FILES = 3;
const MOST_NAMED = 8;

export function pinFacts(repo: Repo): Fact[] {
  const found = minedFiles(repo)
    .filter((path) => PINNING_FILE.test(path))
    .flatMap((path) => pinsIn(path, textOf(repo, path)));
  const byTool = groupBy(found, ({ tool }) => tool);
  return [...byTool].flatMap(([tool, uses]) => describe(tool, uses) ?? []);
}

interface Pin {
  tool: string;
  version: string;
  path: string;
}

function pinsIn(path: string, text: string): Pin[] {
  // A file such as `.ruby-version` has the tool in its name and only the version inside.
  const named = /^\.(nvmrc|\w+-version)$/.test(nameOf(path)) ? `${nameOf(path)} ${text.replace(/^\D+/, '')}` : text;
  return [...named.replace(/(^|\s)#.*/g, '').matchAll(PIN)].map(([, name = '', version = '']) => ({
    tool: TOOLS[name.toLowerCase()] as string,
    version,
    path,
  }));
}

/** Whether a version is fixed. These tools have had one major version for years, so a tag such as `golang:1` follows every release. */
const isPinned = ({ tool, version }: Pin): boolean =>
  version.includes('.') || !/^(Go|Rust|Python|Ruby|PHP|Elixir|Bun)$/.test(tool);

/** The text leaves the version out, so that it stays true after an update. */
function describe(tool: string, uses: Pin[]): Fact | undefined {
  const byVersion = [...groupBy(uses.filter(isPinned), ({ version }) => version).values()];
  const [paths = []] = byVersion
    .map((group) => [...new Set(group.map(({ path }) => path))])
    .sort((a, b) => b.length - a.length);
  if (paths.length < MIN_FILES) return undefined;
  const isWorkflow = (path: string) => Number(path.startsWith('.github/'));
  const ordered = paths.sort((a, b) => isWorkflow(a) - isWorkflow(b));
  return {
    id: `pin:${tool.toLowerCase()}`,
    kind: 'pin',
    paths,
    text: `The same ${tool} version is written out in ${listed(ordered.map(code), MOST_NAMED)}. An update of one leaves the others behind.`,
    anchors: ordered.slice(0, MOST_NAMED).map((path, index) => (index === 0 ? { path } : { path, example: true })),
    // Workflows that only repeat each other matter to few changes.
    weight: ordered.every(isWorkflow) ? 0.2 : 0.4,
  };
}
