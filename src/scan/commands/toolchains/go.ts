import { pathFrom } from '../../../repo/paths.js';
import { isVariable, parseArguments, valuesOf } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

export const go: Toolchain = {
  language: 'Go',
  sources: /\.go$/,
  manifests: ['go.mod', 'go.work'],
  tools: [
    {
      call: /^((rich)?go test|gotestsum|ginkgo)\b/,
      kind: 'test',
      narrow: / -(run|bench|fuzz|c)\b|^go test(?!.* (\.\/\.\.\.|\$))/,
    },
    { call: /^golangci-lint run\b/, kind: 'lint', rewrites: / --fix\b/ },
    { call: /^(go vet|staticcheck|revive|(gofmt|gofumpt|goimports)(?!.* -w))\b/, kind: 'lint', narrow: ALWAYS },
    { call: /^((go|golangci-lint) fmt|gofmt|gofumpt|goimports)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^go build\b/, kind: 'build' },
    { call: /^go generate\b/, kind: 'generate' },
  ],
  usualTest: () => 'go test ./...',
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
};
