import picomatch from 'picomatch';
import { folderOf, isUnder, relativeTo } from '../repo/paths.js';
import type { Repo } from '../repo/repo.js';

interface AttributeRule {
  attribute: string;
  value: string | boolean | undefined;
  matches: (path: string) => boolean;
}

const SETTING = /^([-!]?)linguist-([a-z]+)(?:=(.*))?$/;

function rulesIn(file: string, text: string): AttributeRule[] {
  const folder = folderOf(file);
  return text.split('\n').flatMap((line) => {
    const [pattern, ...settings] = line.trim().split(/\s+/);
    if (!pattern || pattern.startsWith('#') || !line.includes('linguist-')) return [];
    const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
    const test = picomatch(glob || '**', { dot: true, nobrace: true, noextglob: true, nonegate: true });
    const matches = (path: string) => isUnder(path, folder) && test(relativeTo(folder, path));
    return settings.flatMap((setting) => {
      const [, sign, attribute, given = 'true'] = SETTING.exec(setting) ?? [];
      if (!attribute) return [];
      const value = sign === '-' || given === 'false' ? false : given === 'true' || given;
      return [{ attribute, value: sign === '!' ? undefined : value, matches }];
    });
  });
}

function readRules(repo: Repo): AttributeRule[] {
  return repo.files
    .filter((path) => path === '.gitattributes' || path.endsWith('/.gitattributes'))
    .sort((a, b) => a.length - b.length)
    .flatMap((file) => rulesIn(file, repo.read(file) ?? ''));
}

/** Looks up `linguist-<attribute>` for a file. As in git, the last line of the deepest `.gitattributes` wins. */
export function linguistAttribute(repo: Repo, attribute: string): (path: string) => string | boolean | undefined {
  const rules = repo.once(readRules).filter((rule) => rule.attribute === attribute);
  if (rules.length === 0) return () => undefined;
  return (path) => rules.findLast((rule) => rule.matches(path))?.value;
}
