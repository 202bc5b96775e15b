import { isOnDisk } from '../../../../repo/asset-files.js';
import { baseOf, isUnder, pathFrom, relativeTo } from '../../../../repo/paths.js';
import type { Repo } from '../../../../repo/repo.js';
import { listed } from '../../../../text/wording.js';
import { expandedGlob, isScoped, listedGlobs, matchesAny } from '../../host-globs.js';
import type { LintRule } from '../lint-rule.js';
import { lineOf } from '../linted-file.js';
import { pluginFolders } from '../plugins.js';
import { isAbsent, MAX_MISSING_PATHS, whatDeleted } from '../project-paths.js';

const filesFrom = (repo: Repo, base: string): readonly string[] =>
  base === '.' ? repo.files : repo.filesUnder(base).map((file) => relativeTo(base, file));

const matches = (repo: Repo, base: string, glob: string): boolean =>
  expandedGlob(glob)?.some((pattern) => matchesAny(pattern, repo.once(filesFrom, base))) ?? true;

/** Whether a glob may be for files that are not listed: ignored, excluded, or in a submodule. */
function mayMatchUnlisted(repo: Repo, base: string, glob: string): boolean {
  return (expandedGlob(glob) ?? []).some((pattern) => {
    const start = pathFrom(base, baseOf(pattern.replace(/^\//, '')));
    const sample = pathFrom(base, pattern.replace(/^\/|\*\*\//g, '').replace(/[*?]+/g, 'x'));
    if (start === undefined || sample === undefined) return false;
    if ([...repo.unseenPaths.keys()].some((unseen) => isUnder(unseen, start))) return true;
    if (start !== '.' && isOnDisk(repo.root, start) && repo.filesAt(start).length === 0) return true;
    return !isOnDisk(repo.root, sample) && !isAbsent(repo, sample);
  });
}

/** The glob that its author meant, where the host reads the one written in another way. */
function respelt(repo: Repo, base: string, glob: string): string | undefined {
  const spellings = [
    glob.replace(/^\.\//, '/'),
    glob.replace(/(?<!\\)[[\]]/g, '\\$&'),
    glob.replaceAll('\\', '/'),
    glob.replace(/\*\*(?=\.)/, '**/*'),
    glob.replace(/@?\((\w+(?:\|\w+)+)\)/, (_, choices) => `{${choices.replaceAll('|', ',')}}`),
    glob.replace(/\s+/g, ', '),
    isUnder(glob, base) ? relativeTo(base, glob) : glob,
  ];
  return spellings.find((other) => other !== glob && listedGlobs(other).some((each) => matches(repo, base, each)));
}

export const unmatchedPaths: LintRule = {
  id: 'unmatched-paths',
  severity: 'warning',
  summary: 'The `paths` of a rule or a skill match no file.',
  kinds: ['rule', 'skill'],
  handWrittenOnly: true,
  find(file, { repo }) {
    const { base, kind, frontMatter } = file;
    // A plugin's rules are for its users' files.
    if (base !== '.' && repo.once(pluginFolders).includes(base)) return [];
    const all = listedGlobs(frontMatter.paths);
    if (!isScoped(all) || all.length > MAX_MISSING_PATHS) return [];
    const globs = all.filter((glob) => !glob.startsWith('!'));
    const dead = globs.filter((glob) => !matches(repo, base, glob) && !mayMatchUnlisted(repo, base, glob));
    const fixFor = (glob: string) => {
      const meant = respelt(repo, base, glob);
      return meant && `Write ${meant}, as Claude Code reads paths like the lines of a .gitignore file.`;
    };
    const from = base === '.' ? "the project's root" : base;
    if (dead.length === globs.length) {
      const message = `Claude Code never loads this ${kind}: no file matches ${listed(all, 3, 'or')}.`;
      const fix = dead.map(fixFor).find(Boolean) ?? `Write the paths from ${from}, or delete the ${kind}.`;
      return [{ line: lineOf(file, 'paths'), message, fix }];
    }
    // Beside globs that match, one that does not is often there for files to come.
    return dead.flatMap((glob) => {
      const start = pathFrom(base, baseOf(glob));
      const deletion = start !== undefined && isAbsent(repo, start) ? whatDeleted(repo, start) : undefined;
      const fix = fixFor(glob) ?? (deletion && 'Point it at what replaced that, or delete it.');
      const message = `No file matches ${glob}${deletion ? `: ${deletion}` : ''}.`;
      return fix ? { line: lineOf(file, 'paths', glob), message, fix } : [];
    });
  },
};
