import { folderOf, inFolder, nameOf, pathFrom, relativeTo } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { fileAbove, filesIn } from '../../find-files.js';
import { textOf } from '../../miners/mined-files.js';
import { isVariable, shellQuote } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

const PROJECTS = ['*.csproj', '*.fsproj'];

/** The newer test platform takes its target as an option. */
const usesTestingPlatform = (repo: Repo, folder: string): boolean =>
  repo.read(fileAbove(repo, folder, ['global.json']) ?? '')?.includes('Microsoft.Testing.Platform') ?? false;

export const dotnet: Toolchain = {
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
  usual(repo, folder) {
    const solutions = filesIn(repo, folder).filter((path) => /\.sln[xf]?$/.test(path));
    if (solutions.length < 2) return ['dotnet test', 'dotnet build'];
    // With several solutions in a folder, dotnet refuses to choose. The one that CI names builds without extras.
    const workflows = repo.filesUnder('.github/workflows').map((file) => textOf(repo, file));
    const isInCi = (path: string) => Number(workflows.some((text) => text.includes(nameOf(path))));
    const [chosen = ''] = solutions.toSorted((a, b) => isInCi(b) - isInCi(a) || a.length - b.length);
    const target = shellQuote(nameOf(chosen));
    return [`dotnet test ${usesTestingPlatform(repo, folder) ? '--solution ' : ''}${target}`, `dotnet build ${target}`];
  },
  programs: /^dotnet$/,
  check(repo, [, verb = '', ...rest], cwd) {
    if (!/^(test|build|run|restore|format|publish|pack|clean|watch)$/.test(verb))
      return unknown(`dotnet ${verb} may be a tool`);
    const files = rest.filter((word) => /^[^-].*\.(sln[xf]?|\w\wproj)$/.test(word) && !isVariable(word));
    return worstVerdict(files.map((path) => checkPath(repo, pathFrom(cwd, path))));
  },
  oneTest: [
    {
      call: /^dotnet test/,
      files: /Tests?\.cs$/,
      picksByName: true,
      declaration: /\[(?:Fact|Test|TestMethod)\]\s+public (?:async )?\w+ (\w+)/,
      command({ path, name }, { repo, folder }) {
        const project = fileAbove(repo, folderOf(inFolder(folder, path)), PROJECTS) ?? folder;
        const target = shellQuote(relativeTo(folder, project));
        if (!usesTestingPlatform(repo, folder)) return `dotnet test ${target} --filter ${name}`;
        const filter = /xunit/i.test(repo.read(project) ?? '') ? `--filter-method '*.${name}'` : `--filter ${name}`;
        return `dotnet test --project ${target} ${filter}`;
      },
    },
  ],
};
