import { isVariable } from './shell.js';

const SECRET_NAME = /token|secret|passw|pwd|credential|auth|private|(^|_)(key|pass|pat|dsn)($|_)|api_?key/i;
const SECRET_VALUE =
  /:\/\/[^/\s]*@|\w:[^\s@/]+@(tcp|unix)?\(|\b(gh[pousr]_|github_pat_|glpat-|sk[-_]|xox.-|AKIA|eyJ)[\w-]{8,}|[A-Za-z0-9+]{32,}/;
const SECRET_OPTION = /(^| )-[\w.-]*(token|secret|passw|api-?key|login)|\w*(TOKEN|SECRET|PASSW|KEY)\w*=/i;
/** What only suits a build machine. */
const MACHINE_NAME =
  /^(CI|PATH|HOME|TERM|CC|CXX|CARGO|COVERAGE|RUST_BACKTRACE|TARGET\w*|\w+_PROXY|(GITHUB|GH|RUNNER|CODECOV|COVERAGE|COVERALLS|SCCACHE|CARGO|DOTNET|PIP|UV|TURBO)_.*)$|COLOR|CACHE|VERSION|TELEMETRY/;
const MACHINE_PATH = /(^|[ =:])(\/[\w.]|~\/|[A-Z]:\\)/;

/** Whether text can stand in an agent: nothing to fill in, no credential, no path of some machine. */
export const isPortable = (text: string): boolean =>
  !isVariable(text) && !SECRET_VALUE.test(text) && !SECRET_OPTION.test(text) && !MACHINE_PATH.test(text);

const isProjectVariable = (name: string): boolean => /^[A-Z][A-Z\d_]*$/.test(name) && !MACHINE_NAME.test(name);

export const portableVariables = (env: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        isProjectVariable(name) && !SECRET_NAME.test(name) && /^.{1,80}$/.test(value) && isPortable(value),
    ),
  );
