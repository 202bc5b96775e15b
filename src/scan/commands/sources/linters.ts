import type { Repo } from '../../../repo/repo.js';
import { fileIn, textIn } from '../../find-files.js';
import { pythonLauncher } from '../../package-managers.js';
import type { ShellSnippet } from '../snippet.js';

/** Each linter's call, with the files that only it reads. A mention in another tool's settings does not show that a project has it. */
const LINTERS: [shell: string, files: string[]][] = [
  ['golangci-lint run', ['.golangci.yml', '.golangci.yaml', '.golangci.toml']],
  ['bundle exec standardrb', ['.standard.yml']],
  ['bundle exec rubocop', ['.rubocop.yml']],
  ['mix credo', ['.credo.exs']],
  ['git clang-format --diff', ['.clang-format']],
  ['pre-commit run --all-files', ['.pre-commit-config.yaml']],
];

/** The linter that a folder has settings for. A scan lists it, but no claim rests on it alone. */
export function configuredLinter(repo: Repo, cwd: string): ShellSnippet[] {
  const maven = fileIn(repo, cwd, ['mvnw']) ? './mvnw' : 'mvn';
  const linters: typeof LINTERS = [
    [`${pythonLauncher(repo, cwd)}ruff check .`, ['ruff.toml', '.ruff.toml']],
    [
      `${maven} checkstyle:check`,
      textIn(repo, cwd, 'pom.xml').includes('>maven-checkstyle-plugin<') ? ['pom.xml'] : [],
    ],
    ...LINTERS,
  ];
  for (const [shell, files] of linters) {
    const file = fileIn(repo, cwd, files);
    if (file) return [{ shell, cwd, file, origin: 'usual' }];
  }
  return [];
}
