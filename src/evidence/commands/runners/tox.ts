import type { Repo } from '../../../repo/repo.js';
import { at, listOf, readData, stringsOf, tableOf } from '../data.js';
import type { Runner, Task } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';
import { pythonLauncher } from '../toolchains/python.js';

const withoutPlaceholders = (body: string): string =>
  body.replace(/\{posargs:?([^}]*)\}/g, '$1').replace(/\{env_?python\}/g, 'python');

function fromIni(text: string, file: string): Task[] {
  return text.split(/^(?=\[)/m).flatMap((section) => {
    const header = /^\[testenv(?::(.+))?\]/.exec(section);
    const commands = /^commands\s*=(.*(?:\n[ \t]+.*)*)/m.exec(section)?.[1] ?? '';
    const body = withoutPlaceholders(commands.replace(/^\s*([\w!,{}-]+: )?/gm, ''));
    return header ? [{ name: header[1] ?? 'py', file, body }] : [];
  });
}

function fromToml(repo: Repo, file: string): Task[] {
  const data = readData(repo, file);
  const config = file.endsWith('pyproject.toml') ? at(data, 'tool', 'tox') : data;
  const base = at(config, 'env_run_base');
  const environments = Object.entries({ ...(base ? { py: base } : {}), ...tableOf(at(config, 'env')) });
  const bodyOf = (commands: unknown) =>
    listOf(commands)
      .map((words) => stringsOf(words).join(' '))
      .join('\n');
  return [
    ...fromIni(
      stringsOf(at(config, 'legacy_tox_ini'))
        .join('')
        .replace(/^ +(?=\[|commands)/gm, ''),
      file,
    ),
    ...environments.map(([name, env]) => ({
      name,
      file,
      body: withoutPlaceholders(bodyOf(at(env, 'commands') ?? at(base, 'commands'))),
    })),
  ];
}

/** https://tox.wiki/en/stable/config.html */
export const tox: Runner = {
  name: 'tox',
  noun: 'environment',
  programs: ['tox'],
  files: ['tox.ini', 'tox.toml', 'pyproject.toml', 'setup.cfg'],
  searchesUpward: true,
  ask(words) {
    const names = valuesOf(parseArguments(words.slice(1), /^-e$/), '-e').flatMap((value) => value.split(','));
    return { names: names.length > 0 ? names : ['py'] };
  },
  read(repo, file) {
    const tasks = file.endsWith('.toml') ? fromToml(repo, file) : fromIni(repo.read(file) ?? '', file);
    const patterns = tasks.filter(({ name }) => name === 'py').map((task) => ({ pattern: /^(py|\d)/, task }));
    return { tasks, patterns, open: 'tox composes environments from factors' };
  },
  prefix: (repo, folder) => `${pythonLauncher(repo, folder)}tox -e`,
};
