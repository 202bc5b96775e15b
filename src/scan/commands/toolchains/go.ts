import { folderOf, inFolder, pathFrom } from '../../../repo/paths.js';
import { fileAbove } from '../../find-files.js';
import { isVariable, parseArguments, shellQuote, valuesOf } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

export const go: Toolchain = {
  sources: /\.go$/,
  manifests: ['go.mod', 'go.work'],
  tools: [
    {
      call: /^((rich)?go test|gotestsum|ginkgo)\b/,
      kind: 'test',
      narrow: / -(run|bench|fuzz|c)\b|^go test (?!(.* )?(\.\/\.\.\.|\$))/,
    },
    { call: /^golangci-lint run\b/, kind: 'lint', rewrites: / --fix\b/ },
    { call: /^(go vet|staticcheck|revive|(gofmt|gofumpt|goimports)(?!.* -w))\b/, kind: 'lint', narrow: ALWAYS },
    { call: /^((go|golangci-lint) fmt|gofmt|gofumpt|goimports)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^go build\b/, kind: 'build' },
    { call: /^go generate\b/, kind: 'generate' },
  ],
  usual: (repo, folder) => [
    'go test ./...',
    'go build ./...',
    fileAbove(repo, folder, ['.golangci.yml', '.golangci.yaml', '.golangci.toml'])
      ? 'golangci-lint run'
      : 'go vet ./...',
  ],
  programs: /^(go|golangci-lint)$/,
  check(repo, words, cwd) {
    const parsed = parseArguments(
      words.slice(1),
      /^--?(C|o|run|skip|bench|coverprofile|coverpkg|tags|ldflags|config|c)$/,
    );
    const [verb = '', ...operands] = parsed.operands;
    if (!/^(test|build|vet|run|generate|fmt|mod|list|install|get|work)$/.test(verb))
      return unknown(`${verb} is not a verb that is checked`);
    const folder = pathFrom(cwd, valuesOf(parsed, '-C')[0] ?? '.') ?? cwd;
    const packages = operands
      .slice(0, verb === 'run' ? 1 : undefined)
      .filter((word) => word.startsWith('./') && !isVariable(word));
    return worstVerdict(packages.map((path) => checkPath(repo, pathFrom(folder, path.replace(/\/[^/]*\.\.\..*/, '')))));
  },
  oneTest: [
    {
      call: /^((rich)?go test|gotestsum)/,
      isExact: true,
      // A build tag keeps a test out of an ordinary run, and a suite's entry point runs many.
      runs: (text) => !/^\/\/go:build (?!!)|\b(RunSpecs|suite\.Run)\(/m.test(text),
      folderCommand: (path) => `go test ${shellQuote(`./${path}/...`)}`,
      files: /_test\.go$/,
      declaration: /^func (Test\w+)\(\w+ \*testing\.T\)/m,
      setUp: { files: /(main|setup|suite)_test\.go$/, holds: 'TestMain' },
      command({ path, name }, { repo, folder }) {
        const moduleOf = (place: string) => fileAbove(repo, place, ['go.mod']);
        if (moduleOf(folder) && moduleOf(folderOf(inFolder(folder, path))) !== moduleOf(folder)) return undefined;
        return `go test -run '^${name}$' ${shellQuote(path.includes('/') ? `./${folderOf(path)}/` : '.')}`;
      },
    },
  ],
};
