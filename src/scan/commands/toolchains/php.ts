import { inFolder } from '../../../repo/paths.js';
import type { Repo } from '../../../repo/repo.js';
import { readData, textsAt } from '../../data-files.js';
import { fileIn, textIn } from '../../find-files.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS, unknown } from '../verdicts.js';

const PACKAGE_OF: Record<string, string> = { phpcs: 'codesniffer', phpcbf: 'codesniffer' };

/** Where Composer puts the programs of a project's dependencies. */
const binOf = (repo: Repo, folder: string): string =>
  textsAt(readData(repo, inFolder(folder, 'composer.json')), 'config', 'bin-dir')[0]?.replace(/\/$/, '') ??
  'vendor/bin';

export const php: Toolchain = {
  language: 'PHP',
  sources: /\.php$/,
  manifests: ['composer.json'],
  tools: [
    {
      call: /^(php (-d ?\S+ )*)?(\S*\/)?(phpunit|pest|paratest|artisan test)\b/,
      kind: 'test',
      narrow: / --(filter|group)/,
    },
    { call: /^(phpcs|pint .*--test|php-cs-fixer (check|.*--dry-run))\b/, kind: 'lint' },
    { call: /^(phpcbf|pint|php-cs-fixer)\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^(phpstan|psalm)\b/, kind: 'typecheck' },
    { call: /^php artisan serve\b/, kind: 'dev' },
  ],
  usualTest(repo, folder) {
    const runner = `${binOf(repo, folder)}/${fileIn(repo, folder, ['tests/Pest.php']) ? 'pest' : 'phpunit'}`;
    if (fileIn(repo, folder, ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'])) return runner;
    const isInstalled = textIn(repo, folder, 'composer.json').includes('"phpunit/phpunit"');
    return isInstalled && repo.hasFolder(inFolder(folder, 'tests')) && `${runner} tests`;
  },
  programs: /^(phpunit|pest|phpcs|phpcbf|pint|php-cs-fixer|phpstan|psalm)$/,
  check: (repo, [program = ''], _, manifest) =>
    repo.read(manifest)?.includes(`${PACKAGE_OF[program] ?? program}"`)
      ? HOLDS
      : unknown(`${manifest} does not name ${program}`),
};
