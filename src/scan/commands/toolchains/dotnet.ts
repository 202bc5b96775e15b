import { pathFrom } from '../../../repo/paths.js';
import { filesIn } from '../../find-files.js';
import { isVariable } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

const PROJECTS = ['*.csproj', '*.fsproj'];

export const dotnet: Toolchain = {
  language: '.NET',
  sources: /\.(cs|fs|vb|razor)$/,
  manifests: ['*.sln', '*.slnx', '*.slnf', ...PROJECTS],
  spansPackages: true,
  tools: [
    { call: /^dotnet test\b/, kind: 'test', narrow: / --(filter|no-build)|proj\b/ },
    { call: /^dotnet (format .*--verify-no-changes|csharpier .*check)/, kind: 'lint' },
    { call: /^dotnet (format|csharpier)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^dotnet build\b/, kind: 'build' },
    { call: /^dotnet watch\b/, kind: 'dev' },
  ],
  // With several solutions in a folder, dotnet refuses to choose.
  usualTest: (repo, folder) =>
    filesIn(repo, folder).filter((path) => /\.sln[xf]?$/.test(path)).length < 2 && 'dotnet test',
  programs: /^dotnet$/,
  check(repo, [, verb = '', ...rest], cwd) {
    if (!/^(test|build|run|restore|format|publish|pack|clean|watch)$/.test(verb))
      return unknown(`dotnet ${verb} may be a tool`);
    const files = rest.filter((word) => /^[^-].*\.(sln[xf]?|\w\wproj)$/.test(word) && !isVariable(word));
    return worstVerdict(files.map((path) => checkPath(repo, pathFrom(cwd, path))));
  },
};
