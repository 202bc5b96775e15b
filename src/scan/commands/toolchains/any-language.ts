import type { Repo } from '../../../repo/repo.js';
import { fileIn, textIn } from '../../find-files.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS, unknown } from '../verdicts.js';

/** Build tools that have no toolchain of their own here. */
const TEST_COMMANDS = {
  'Package.swift': 'swift test',
  'pubspec.yaml': 'dart test',
  'build.sbt': 'sbt test',
  'build.zig': 'zig build test',
  'stack.yaml': 'stack test',
  'project.clj': 'lein test',
};

function testCommand(repo: Repo, folder: string): string | undefined {
  if (/sdk: flutter/.test(textIn(repo, folder, 'pubspec.yaml'))) return 'flutter test';
  return Object.entries(TEST_COMMANDS).find(([manifest]) => fileIn(repo, folder, [manifest]))?.[1];
}

/** Tools that belong to no one ecosystem. */
export const anyLanguage: Toolchain = {
  sources: ALWAYS,
  manifests: ['.pre-commit-config.yaml', 'buf.gen.yaml', ...Object.keys(TEST_COMMANDS)],
  isStandalone: true,
  tools: [
    { call: /^(bazel(isk)?|swift|zig build|dart|flutter|sbt|stack|cabal|lein) test\b|^bats /, kind: 'test' },
    { call: /^elm-test(-rs)?( |$)|^xcodebuild (.* )?test( |$)/, kind: 'test' },
    {
      call: /^(swiftlint|elm-review|hlint|(dart|flutter) analyze)( |$)/,
      kind: 'lint',
      rewrites: / --(fix|autocorrect)\b/,
    },
    {
      call: /^(swift[ -]?format|dart format|elm-format|zig fmt) (.* )?(lint|--(lint|set-exit-if-changed|validate|check))\b/,
      kind: 'lint',
      narrow: ALWAYS,
    },
    { call: /^(swift[ -]?format|dart format|elm-format|zig fmt) /, kind: 'format', rewrites: ALWAYS },
    {
      call: /^((bazel(isk)?|swift|zig|flutter|stack|cabal) build|elm make|xcodebuild (.* )?build)( |$)/,
      kind: 'build',
    },
    { call: /^nx (run-many|affected) .*\btest\b|^nx test\b/, kind: 'test' },
    { call: /^(pre-commit|prek) run\b/, kind: 'lint' },
    {
      call: /^(markdownlint(-cli2?)?|shellcheck|yamllint|buf lint)( |$)/,
      kind: 'lint',
      narrow: ALWAYS,
      rewrites: / --fix\b/,
    },
    { call: /^((buf|sqlc) generate|protoc |(dart|flutter pub) run build_runner build)/, kind: 'generate' },
  ],
  usualTest: testCommand,
  programs: /^(pre-commit|prek|buf)$/,
  check(repo, [program], cwd) {
    const isConfigured =
      program === 'buf' ? fileIn(repo, cwd, ['buf.yaml', 'buf.gen.yaml']) : repo.hasFile('.pre-commit-config.yaml');
    return isConfigured ? HOLDS : unknown(`${program} has no configuration there`);
  },
};
