import { folderOf, nameOf } from '../../repo/paths.js';
import { quotedIn, readCode } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

const DECLARATION =
  /(?:^\s*gem|\.add_(?:runtime_|(development)_)?dependency)[ (]\s*(?:["']|%q<)([\w.-]+)["'>](?:\.freeze)?((?:\s*,\s*\[?["'][^"']*["'])*)(.*)/;
const OPENS_BLOCK = /\bdo( *\|[^|]*\|)?\s*$|^\s*(if|unless|case|begin|def|while)\b/;

function useOf(groups: string): Requirement['use'] {
  if (groups === '' || /production|default/.test(groups)) return 'runtime';
  if (/test|development|lint|rubocop/.test(groups)) return 'dev';
  return /\b(docs?|benchmarks?|examples?)\b/.test(groups) ? 'auxiliary' : 'runtime';
}

function requirementsIn(code: string): Requirement[] {
  const requirements: Requirement[] = [];
  const blocks: string[] = [];
  for (const line of code.split('\n')) {
    const [, development, name, ranges = '', options = ''] = DECLARATION.exec(line) ?? [];
    if (name) {
      const groups = development ?? /\bgroups?(?::|\s*=>)(.*)/.exec(options)?.[1] ?? blocks.join('');
      const range = quotedIn(ranges).join(', ');
      requirements.push({ name, range: range.includes('#') ? undefined : range, use: useOf(groups) });
    } else if (/^\s*end\b/.test(line)) blocks.pop();
    else if (OPENS_BLOCK.test(line) && !/\bend\s*$/.test(line)) blocks.push(/^\s*group\b(.*)/.exec(line)?.[1] ?? '');
  }
  return requirements;
}

export const ruby: Ecosystem = {
  name: 'ruby',
  manifests: /(^|\/)(Gemfile|[^/]+\.gemspec)$/,
  locks: { 'Gemfile.lock': /^ {4}(?<name>[\w.-]+) \((?<version>\d[\w.]*)/gm },
  read(repo, path) {
    const code = readCode(repo, path, '#');
    const name = path.endsWith('.gemspec') ? nameOf(path).replace(/\.gemspec$/, '') : undefined;
    // An application that loads its gem from a parent folder is only there to try the gem out.
    const isDemoApp =
      /^[ \t]*gem\b.*\bpath(:| =>) *["']\.\.(\/\.\.)*\/?["']/m.test(code) &&
      !repo.filesUnder(folderOf(path)).some((file) => file.endsWith('.gemspec'));
    return isDemoApp ? undefined : { name, manager: 'bundler', requirements: requirementsIn(code) };
  },
};
