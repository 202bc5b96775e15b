import { folderOf, inFolder } from '../../../repo/paths.js';
import { fileAbove } from '../../find-files.js';
import type { RunnerTask, TaskRunner } from '../runner.js';

const TASK =
  /^( *)(?:task[ (]+[:'"]?([\w:]*\w)['"]?|(RSpec::Core::RakeTask|(?:Rake|Minitest)::TestTask|RuboCop::RakeTask)\.(?:new|create)(?:[ (]+[:'"]([\w:]+))?)(.*)/;
const LIBRARY_TASKS = [
  { library: /^RSpec/, name: 'spec', body: 'rspec' },
  { library: /TestTask$/, name: 'test', body: 'ruby -Itest' },
  { library: /^RuboCop/, name: 'rubocop', body: 'rubocop' },
];

function tasksIn(text: string, file: string): RunnerTask[] {
  const tasks: RunnerTask[] = [];
  let namespaces: { indent: number; name: string }[] = [];
  for (const line of text.split('\n').filter((candidate) => /\S/.test(candidate))) {
    const indent = line.search(/\S/);
    namespaces = namespaces.filter((namespace) => namespace.indent < indent);
    const opened = /^\s*namespace[ (]+[:'"](\w+)/.exec(line)?.[1];
    if (opened) namespaces.push({ indent, name: opened });
    const [, , plain, library, given, rest = ''] = TASK.exec(line) ?? [];
    const known = LIBRARY_TASKS.find((candidate) => candidate.library.test(library ?? ''));
    const name = plain ?? given ?? known?.name;
    if (name === undefined) continue;
    const needed = /^(?::|\s*=>)\s*(?:%[iw])?(.*?)(?: do\b|$)/.exec(rest)?.[1]?.match(/\w[\w:]*/g) ?? [];
    const body = known?.body ?? needed.map((other) => `rake ${other}`).join('\n');
    tasks.push({ name: [...namespaces.map((namespace) => namespace.name), name].join(':'), file, body });
  }
  return tasks;
}

/** https://ruby.github.io/rake/doc/rakefile_rdoc.html */
export const rake: TaskRunner = {
  name: 'rake',
  noun: 'task',
  programs: ['rake'],
  files: ['rakefile', 'Rakefile'],
  searchesUpward: true,
  parseCall(words) {
    const names = words
      .slice(1)
      .filter((word) => !/^-|=/.test(word))
      .map((word) => word.replace(/\[.*/, ''));
    return { names: words.length === 1 ? ['default'] : names };
  },
  read(repo, file) {
    const extras = ['lib/tasks', 'rakelib', 'tasks'].flatMap((name) => repo.filesUnder(inFolder(folderOf(file), name)));
    const files = [file, ...extras.filter((path) => path.endsWith('.rake'))];
    return {
      tasks: files.flatMap((path) => tasksIn(repo.read(path) ?? '', path)),
      whyIncomplete: 'Ruby code may define it',
    };
  },
  prefix: (repo, folder) => (fileAbove(repo, folder, ['Gemfile']) ? 'bundle exec rake' : 'rake'),
};
