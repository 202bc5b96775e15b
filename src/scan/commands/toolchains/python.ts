import { folderOf, inFolder, pathFrom, relativeTo, upwardFrom } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { fileIn, textIn } from '../../find-files.js';
import { pythonLauncher } from '../../package-managers.js';
import { isVariable, parseArguments } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

const MANIFESTS = [
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'requirements.txt',
  'Pipfile',
  'tox.ini',
  'pytest.ini',
  'manage.py',
];
const SETTINGS = [
  ...MANIFESTS,
  'requirements-dev.txt',
  'requirements-test.txt',
  'requirements/dev.txt',
  'requirements/test.txt',
];

function uses(repo: Repo, folder: string, tool: string): boolean {
  const configs = [`${tool}.ini`, `${tool}.toml`, `.${tool}.toml`, `.${tool}`];
  if (tool === 'pytest') configs.push('conftest.py', 'tests/conftest.py');
  if (fileIn(repo, folder, configs)) return true;
  const mention = new RegExp(`^[^#\\n]*\\b${tool}\\b`, 'm');
  return SETTINGS.some((name) => mention.test(textIn(repo, folder, name)));
}

const MAX_TESTS_READ = 20;

/** unittest finds no test that is a plain function. */
function needsPytest(repo: Repo, folder: string): boolean {
  const tests = repo.filesUnder(folder).filter((file) => /(^|\/)test_\w+\.py$/.test(file));
  const texts = tests.slice(0, MAX_TESTS_READ).map((file) => textIn(repo, '.', file));
  return (
    texts.some((text) => /^(import pytest|(async )?def test_)/m.test(text)) &&
    !texts.some((text) => text.includes('TestCase'))
  );
}

export const python: Toolchain = {
  language: 'Python',
  sources: /\.py$/,
  manifests: MANIFESTS,
  tools: [
    { call: /^(pytest|py\.test)( |$)/, kind: 'test', narrow: / (-k|\S+\.py\b)/ },
    { call: /^(unittest|nose2|hatch test|(python3? )?\S*(manage\.py test|runtests\.py))\b/, kind: 'test' },
    { call: /^(ruff format|black|isort)\b.* --(check|diff)/, kind: 'lint', narrow: ALWAYS },
    { call: /^(ruff format|black|isort)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^(ruff|flake8|pylint)( |$)/, kind: 'lint', rewrites: / --fix\b/ },
    { call: /^(mypy|(based)?pyright|(ty|pyrefly) check)( |$)/, kind: 'typecheck' },
    { call: /^(uv|poetry|hatch|pdm|maturin) build\b/, kind: 'build' },
    { call: /^(uvicorn|fastapi dev|flask run|(python3? )?\S*manage\.py runserver)\b/, kind: 'dev' },
  ],
  usualTest(repo, folder) {
    const launcher = pythonLauncher(repo, folder);
    if (uses(repo, folder, 'pytest')) return `${launcher}pytest`;
    // A Django project often stands one folder below its manifest, and its tests run only through manage.py.
    const manage = fileIn(repo, folder, ['manage.py']) ?? repo.filesAt(inFolder(folder, '*/manage.py'))[0];
    if (!manage) return `${launcher}python -m ${needsPytest(repo, folder) ? 'pytest' : 'unittest'}`;
    // Django looks for tests in the current folder, unless it is given another.
    const apps = folderOf(manage) === folder ? '' : ` ${relativeTo(folder, folderOf(manage))}/`;
    return `${launcher}python ${relativeTo(folder, manage)} test${apps}`;
  },
  programs: /^(pytest|ruff|mypy|pyright|flake8|black|isort|pylint)$/,
  check(repo, [program = '', ...rest], cwd) {
    if (!upwardFrom(cwd).some((folder) => uses(repo, folder, program))) return unknown(`no manifest names ${program}`);
    const { operands } = parseArguments(rest, /^(-[kmnpcoW]|--(?!strict|fix|check|diff|lf|no-)[\w-]+)$/);
    const paths = operands.filter((word) => /\/|\.py\b/.test(word) && !isVariable(word));
    return worstVerdict(paths.map((path) => checkPath(repo, pathFrom(cwd, path.replace(/::.*/, '')))));
  },
};
