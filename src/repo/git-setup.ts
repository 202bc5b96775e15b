// The user's own git set-up must not change what git tells this program.

/** A repository's own config can name programs for git to run, and a partial clone fetches on demand. Neither may happen. */
const SAFE = ['core.fsmonitor=false', 'log.showSignature=false', 'protocol.allow=never'];

/** Each setting that changes the form or content of what we read, at a fixed value. `color.ui` alone yields to the other colour settings. */
const PLAIN = [
  'core.quotePath=false',
  'color.ui=false',
  'color.diff=false',
  'color.grep=false',
  'diff.algorithm=default',
  'diff.context=3',
  'diff.interHunkContext=0',
  'diff.mnemonicPrefix=false',
  'diff.noprefix=false',
  'diff.relative=false',
  'diff.suppressBlankEmpty=false',
  'grep.fullName=false',
  'i18n.logOutputEncoding=UTF-8',
  'log.follow=false',
  'log.showRoot=true',
  'submodule.recurse=false',
];

export const CONFIG_ARGUMENTS = [...SAFE, ...PLAIN].flatMap((setting) => ['-c', setting]);

const CHANGES_OUTPUT = /^GIT_(DIFF_OPTS|(LITERAL|GLOB|NOGLOB|ICASE)_PATHSPECS)$/;
/**
 * Git sets these for its hooks, for a command that runs at the top of the work tree. In any other folder they mislead it.
 * Someone who also sets GIT_WORK_TREE keeps their repository elsewhere on purpose.
 */
const SET_FOR_HOOKS = /^GIT_(DIR|INDEX_FILE|PREFIX)$/;

export function gitEnvironment(): NodeJS.ProcessEnv {
  const isKeptElsewhere = process.env.GIT_WORK_TREE !== undefined;
  const isKept = (name: string) => !CHANGES_OUTPUT.test(name) && (isKeptElsewhere || !SET_FOR_HOOKS.test(name));
  const kept = Object.entries(process.env).filter(([name]) => isKept(name));
  return { ...Object.fromEntries(kept), GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', TZ: 'UTC' };
}
