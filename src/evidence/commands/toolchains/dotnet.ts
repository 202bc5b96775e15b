import { folderOf } from '../../../repo/paths.js';
import { fileAbove, inFolder, pathFrom, relativeTo } from '../places.js';
import { isVariable, quote } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstOf } from '../verdicts.js';

const PROJECTS = ['*.csproj', '*.fsproj'];

export const dotnet: Toolchain = {
  sources: /\.(cs|fs|vb|razor)$/,
  manifests: ['*.sln', '*.slnx', '*.slnf', ...PROJECTS],
  spansPackages: true,
  tools: [
    { call: /^dotnet test\b/, kind: 'test', narrow: / --filter|proj\b/ },
    { call: /^dotnet (format .*--verify-no-changes|csharpier .*check)/, kind: 'lint' },
    { call: /^dotnet (format|csharpier)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^dotnet build\b/, kind: 'build' },
    { call: /^dotnet watch\b/, kind: 'dev' },
  ],
  usual(repo, folder) {
    const solutions = repo.filesUnder(folder).filter((path) => /\.sln[xf]?$/.test(path) && folderOf(path) === folder);
    // With several solutions in a folder, dotnet refuses to choose.
    const [shortest = ''] = solutions.toSorted((a, b) => a.length - b.length);
    const target = solutions.length > 1 ? ` ${quote(relativeTo(folder, shortest))}` : '';
    return [`dotnet test${target}`, `dotnet build${target}`];
  },
  programs: /^dotnet$/,
  check(repo, [, verb = '', ...rest], cwd) {
    if (!/^(test|build|run|restore|format|publish|pack|clean|watch)$/.test(verb))
      return unknown(`dotnet ${verb} may be a tool`);
    const files = rest.filter((word) => /^[^-].*\.(sln[xf]?|\w\wproj)$/.test(word) && !isVariable(word));
    return worstOf(files.map((path) => checkPath(repo, pathFrom(cwd, path))));
  },
  oneTest: [
    {
      // `--solution` belongs to the newer test platform, whose filters differ by framework.
      call: /^dotnet test(?!.* --(solution|project))/,
      files: /Tests?\.cs$/,
      declaration: /\[(?:Fact|Test|TestMethod)\]\s+public (?:async )?\w+ (\w+)/,
      spell({ path, name }, { repo, folder }) {
        const project = fileAbove(repo, folderOf(inFolder(folder, path)), PROJECTS) ?? folder;
        return `dotnet test ${quote(relativeTo(folder, project))} --filter ${name}`;
      },
    },
  ],
};
