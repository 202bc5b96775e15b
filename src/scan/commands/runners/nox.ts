import { captures } from '../../captures.js';
import type { TaskRunner } from '../runner.js';
import { parseArguments, valuesOf } from '../shell.js';

/** https://nox.thea.codes/en/stable/config.html */
export const nox: TaskRunner = {
  name: 'nox',
  noun: 'session',
  programs: ['nox'],
  files: ['noxfile.py'],
  searchesUpward: false,
  parseCall(words) {
    const parsed = parseArguments(words.slice(1), /^(-R?[se]|-f|--sessions?|--noxfile)$/);
    const sessions = valuesOf(parsed, '-s', '-e', '-Rs', '--session', '--sessions');
    // A session's Python version and parameters follow its name.
    return {
      names: sessions.map((name) => name.replace(/(-(\d|py|\$)|\().*/, '')),
      file: valuesOf(parsed, '-f', '--noxfile')[0],
    };
  },
  read(repo, file) {
    const sessions = repo
      .read(file)
      ?.split(/^@(?:\w+\.)?session\b/m)
      .slice(1);
    const tasks = sessions?.map((session) => {
      const definition = /^def (\w+)/m.exec(session);
      const runs = captures(session, /\.run\(([^)]*)/g).map((args) =>
        args.match(/(?<=(^|,)\s*["'])[^"']+/g)?.join(' '),
      );
      const given = /\bname=["'](.+?)["']/.exec(session.slice(0, definition?.index))?.[1];
      return { name: given ?? definition?.[1] ?? '', file, body: runs.join('\n') };
    });
    return tasks && { tasks };
  },
  prefix: () => 'nox -s',
};
