import { folderOf, inFolder, nameOf, pathFrom, relativeTo } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { fileAbove, fileIn, textIn } from '../../find-files.js';
import { parseArguments } from '../shell.js';
import { ALWAYS, type SingleTestForm, type Toolchain } from '../toolchain.js';
import { HOLDS, unknown } from '../verdicts.js';

const sources = /\.(java|kt|scala|groovy)$/;
const BUILD_FILES = ['build.gradle.kts', 'build.gradle'];
const JUNIT: Pick<SingleTestForm, 'files' | 'declaration' | 'isExact'> = {
  isExact: true,
  files: /src\/test\/.*Tests?\.(java|kt)$/,
  declaration: /@Test\s+(?:public )?(?:void|fun) (\w+)/,
};

const classOf = (path: string): string => nameOf(path).replace(/\.\w+$/, '');
const launcher = (repo: Repo, folder: string, wrapper: string, program: string): string =>
  fileIn(repo, folder, [wrapper]) ? `./${wrapper}` : program;
const moduleOf = (repo: Repo, folder: string, path: string, manifests: string[]): string =>
  relativeTo(folder, folderOf(fileAbove(repo, folderOf(inFolder(folder, path)), manifests) ?? ''));

const checkGoals = (known: RegExp, valued: RegExp) => (_: Repo, words: string[]) => {
  const other = parseArguments(words.slice(1), valued).operands.find((goal) => !known.test(goal));
  return other === undefined ? HOLDS : unknown(`${other} may come from a plugin`);
};

const mvn = (goals: string) => new RegExp(`^(\\./)?mvnw? (.* )?(${goals})( |$)`);

export const maven: Toolchain = {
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
  usual(repo, folder) {
    const [program, pom] = [launcher(repo, folder, 'mvnw', 'mvn'), textIn(repo, folder, 'pom.xml')];
    const goals = Object.entries({ spotless: 'check', checkstyle: 'check', 'spring-javaformat': 'validate' })
      .filter(([plugin]) => new RegExp(`>(${plugin}-maven|maven-${plugin})-plugin<`).test(pom))
      .map((goal) => goal.join(':'));
    return ['test', 'package', ...goals].map((goal) => `${program} ${goal}`);
  },
  programs: /^(\.\/)?mvnw?$/,
  check: checkGoals(/^(clean|validate|compile|test-compile|test|package|verify|install)$/, /^-(pl|P|f|T|s|D)$/),
  oneTest: [
    {
      ...JUNIT,
      call: /mvnw? /,
      command({ path, name }, { repo, folder, program }) {
        const module = moduleOf(repo, folder, path, ['pom.xml']);
        // The modules that it needs are built too, and have no test of that name.
        const selection = module === '.' ? '' : `-pl ${module} -am -Dsurefire.failIfNoSpecifiedTests=false `;
        return `${program} test ${selection}-Dtest=${classOf(path)}#${name}`;
      },
    },
  ],
};

const gradlew = (tasks: string) => new RegExp(`^(\\./)?gradlew? (.* )?(\\S*:)?(?<!-x )(${tasks})( |$)`);

export const gradle: Toolchain = {
  sources,
  manifests: ['settings.gradle.kts', 'settings.gradle', ...BUILD_FILES],
  spansPackages: true,
  tools: [
    { call: gradlew('test\\w*|check|\\w+Tests?'), kind: 'test', narrow: /--tests|connected|Android|^\S+ (-\S+ )*\S*:/ },
    { call: gradlew('(spotless|ktlint)Check|lint\\w*|detekt|checkstyle\\w+|checkFormat'), kind: 'lint' },
    { call: gradlew('spotlessApply|ktlintFormat|format'), kind: 'format', rewrites: ALWAYS },
    { call: gradlew('build|assemble\\w*'), kind: 'build' },
    { call: gradlew('bootRun'), kind: 'dev' },
  ],
  usual: (repo, folder) => ['test', 'build'].map((task) => `${launcher(repo, folder, 'gradlew', 'gradle')} ${task}`),
  programs: /^(\.\/)?gradlew?$/,
  check: checkGoals(/^(clean|assemble|build|check|test|tasks)$/, /^(-x|-p|--tests|--init-script)$/),
  oneTest: [
    {
      ...JUNIT,
      call: /gradlew? (-\S+ )*(test\w*|check)( |$)/,
      command({ path, name }, { repo, folder, program, line }) {
        const module = moduleOf(repo, folder, path, BUILD_FILES);
        // Android takes a filter only on one variant's task, which no other module has.
        const variant = / test([A-Z]\w*?)(UnitTest)?( |$)/.exec(line)?.[1];
        const isAndroid = /android\.(library|application)|^android \{/m.test(
          textIn(repo, pathFrom(folder, module) ?? folder, ...BUILD_FILES),
        );
        if (isAndroid && !variant) return undefined;
        const task = isAndroid ? `test${variant}UnitTest` : 'test';
        return `${program} ${module === '.' ? '' : `-p ${module} `}${task} --tests '*.${classOf(path)}.${name}'`;
      },
    },
  ],
};
