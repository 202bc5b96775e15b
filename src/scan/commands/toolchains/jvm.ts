import type { Repo } from '../../../repo/repo.js';
import { fileIn } from '../../find-files.js';
import { parseArguments } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS, unknown } from '../verdicts.js';

const sources = /\.(java|kt|scala|groovy)$/;
const BUILD_FILES = ['build.gradle.kts', 'build.gradle'];

const launcher = (repo: Repo, folder: string, wrapper: string, program: string): string =>
  fileIn(repo, folder, [wrapper]) ? `./${wrapper}` : program;

const checkGoals = (known: RegExp, valued: RegExp) => (_: Repo, words: string[]) => {
  const other = parseArguments(words.slice(1), valued).operands.find((goal) => !known.test(goal));
  return other === undefined ? HOLDS : unknown(`${other} may come from a plugin`);
};

const mvn = (goals: string) => new RegExp(`^(\\./)?mvnw? (.* )?(${goals})( |$)`);

export const maven: Toolchain = {
  language: 'JVM',
  sources,
  manifests: ['pom.xml'],
  spansPackages: true,
  tools: [
    { call: mvn('-D(skipTests|maven.test.skip)(=true)?'), kind: 'build' },
    { call: mvn('test|verify'), kind: 'test', narrow: / (-pl|--projects|--activate-profiles|-P\S*|-Dtest=\S*)( |$)/ },
    { call: mvn('[\\w-]+:(check|validate)|validate'), kind: 'lint' },
    { call: mvn('[\\w-]+:(apply|format)'), kind: 'format', rewrites: ALWAYS },
    { call: mvn('package|install|compile'), kind: 'build' },
    { call: mvn('spring-boot:run|quarkus:dev'), kind: 'dev' },
  ],
  usualTest: (repo, folder) => `${launcher(repo, folder, 'mvnw', 'mvn')} test`,
  programs: /^(\.\/)?mvnw?$/,
  check: checkGoals(/^(clean|validate|compile|test-compile|test|package|verify|install)$/, /^-(pl|P|f|T|s|D)$/),
};

const gradlew = (tasks: string) => new RegExp(`^(\\./)?gradlew? (.* )?(\\S*:)?(?<!-x )(${tasks})( |$)`);

const GRADLE_TESTS = 'test\\w*|check|\\w+Tests?';
/** Picks some tests, needs a device, or names a module before each of its test tasks. */
const SOME_GRADLE_TESTS = new RegExp(`--tests|connected|Android|^(?!.* (${GRADLE_TESTS})( |$))`);

export const gradle: Toolchain = {
  language: 'JVM',
  sources,
  manifests: ['settings.gradle.kts', 'settings.gradle', ...BUILD_FILES],
  spansPackages: true,
  tools: [
    { call: gradlew(GRADLE_TESTS), kind: 'test', narrow: SOME_GRADLE_TESTS },
    { call: gradlew('(spotless|ktlint)Check|lint\\w*|detekt|checkstyle\\w+|checkFormat'), kind: 'lint' },
    { call: gradlew('spotlessApply|ktlintFormat|format'), kind: 'format', rewrites: ALWAYS },
    { call: gradlew('build|assemble\\w*'), kind: 'build' },
    { call: gradlew('bootRun'), kind: 'dev' },
  ],
  usualTest: (repo, folder) => `${launcher(repo, folder, 'gradlew', 'gradle')} test`,
  programs: /^(\.\/)?gradlew?$/,
  check: checkGoals(/^(clean|assemble|build|check|test|tasks)$/, /^(-x|-p|--tests|--init-script)$/),
};
