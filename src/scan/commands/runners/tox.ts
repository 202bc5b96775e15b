import { folderOf } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { at, listAt, readData, tableAt, textAt, textsAt } from '../../data-files.js';
import { textIn } from '../../find-files.js';
import { pythonLauncher } from '../../package-managers.js';
import type { RunnerTask, TaskRunner } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';
import { unknown } from '../verdicts.js';

const withoutPlaceholders = (body: string): string =>
  body.replace(/\{posargs:?([^}]*)\}/g, '$1').replace(/\{env_?python\}/g, 'python');

function fromIni(text: string, file: string): RunnerTask[] {
  return text.split(/^(?=\[)/m).flatMap((section) => {
    const header = /^\[testenv(?::(.+))?\]/.exec(section);
    const commands = /^commands\s*=(.*(?:\n[ \t]+.*)*)/m.exec(section)?.[1] ?? '';
    const body = withoutPlaceholders(commands.replace(/^\s*([\w!,{}-]+: )?/gm, ''));
    return header ? [{ name: header[1] ?? 'py', file, body }] : [];
  });
}

function fromToml(repo: Repo, file: string): RunnerTask[] {
  const data = readData(repo, file);
  const config = file.endsWith('pyproject.toml') ? at(data, 'tool', 'tox') : data;
  const base = at(config, 'env_run_base');
  const environments = Object.entries({ ...(base ? { py: base } : {}), ...tableAt(config, 'env') });
  const tasks = environments.map(([name, env]) => {
    const commands = listAt(at(env, 'commands') ?? at(base, 'commands')).map((words) => textsAt(words).join(' '));
    return { name, file, body: withoutPlaceholders(commands.join('\n')) };
  });
  const legacy = textAt(config, 'legacy_tox_ini') ?? '';
  return [...fromIni(legacy.replace(/^ +(?=\[|commands)/gm, ''), file), ...tasks];
}

/** https://tox.wiki/en/stable/config.html */
export const tox: TaskRunner = {
  name: 'tox',
  noun: 'environment',
  programs: ['tox'],
  files: ['tox.ini', 'tox.toml', 'pyproject.toml', 'setup.cfg'],
  searchesUpward: true,
  parseCall(words) {
    if (/^(l|list|c|config|d|devenv|e|exec|-[la]v?|--(version|help|notest))$/.test(words[1] ?? ''))
      return { names: [] };
    const names = valuesOf(parseArguments(words.slice(1), /^-e$/), '-e').flatMap((value) => value.split(','));
    if (words.some((word) => /^(-c|--conf)\b|^ALL$|\{/.test(word)))
      return unknown('only tox can tell its environments');
    return { names: names.length > 0 ? names : ['py'] };
  },
  read(repo, file) {
    const tasks = file.endsWith('.toml') ? fromToml(repo, file) : fromIni(repo.read(file) ?? '', file);
    const base = tasks.find(({ name }) => name === 'py') ?? { name: 'py', file, body: '' };
    // tox composes an environment from any factors that its settings mention.
    const settings = `${repo.read(file)} ${textIn(repo, folderOf(file), 'setup.cfg')}`;
    const words = new Set(settings.match(/\w+/g));
    const factor = `(py\\w*|[\\d.]+|${[...words].join('|')})[\\d.]*`;
    return {
      tasks,
      patterns: [
        { pattern: /^(py|\d)/, task: base },
        { pattern: new RegExp(`^${factor}([-.]${factor})*$`), task: { ...base, body: '' } },
      ],
    };
  },
  prefix: (repo, folder) => `${pythonLauncher(repo, folder)}tox -e`,
};
