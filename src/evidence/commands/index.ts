import type { Repo } from '../../repo/repo.js';
import type { Command, Fact } from '../facts.js';
import { fileIn } from './places.js';
import { RUNNERS } from './runners/index.js';
import { readTasks } from './tasks.js';

export { checkCommand, definedTasks } from './check.js';
export { isProjectCommand } from './project-command.js';

function rootCommands(repo: Repo): Command[] {
  return RUNNERS.flatMap((runner) => {
    const file = fileIn(repo, '.', runner.files);
    const tasks = (file && readTasks(repo, runner, file)?.tasks) || [];
    return tasks
      .filter(({ name }) => /^(test|lint|typecheck|format|build|generate|dev)$/.test(name))
      .map(({ name, file }) => ({
        kind: name,
        run: `${runner.prefix(repo, '.', name)} ${name}`,
        cwd: '.',
        source: file,
      }));
  });
}

export const findCommands = (repo: Repo): Command[] => repo.once(rootCommands);

export const commandFacts = (repo: Repo): Fact[] =>
  findCommands(repo)
    .filter(({ kind }) => kind === 'test' || kind === 'lint')
    .map(({ kind, run, cwd }) => ({
      id: `command:${run}`,
      kind: 'command',
      paths: [cwd],
      text: `To ${kind}, run \`${run}\`.`,
      anchors: [{ command: run, cwd }],
      weight: 0.5,
    }));
