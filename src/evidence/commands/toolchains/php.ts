import { fileIn } from '../places.js';
import { quote } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { HOLDS, unknown } from '../verdicts.js';

const PACKAGE_OF: Record<string, string> = { phpcs: 'codesniffer', phpcbf: 'codesniffer' };

export const php: Toolchain = {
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
  usual(repo, folder) {
    const configured = (name: string) => fileIn(repo, folder, [name, `${name}.dist`, name.replace('.', '.dist.')]);
    return [
      configured('phpunit.xml') && `vendor/bin/${fileIn(repo, folder, ['tests/Pest.php']) ? 'pest' : 'phpunit'}`,
      configured('phpcs.xml') && 'vendor/bin/phpcs',
      configured('phpstan.neon') && 'vendor/bin/phpstan analyse',
    ];
  },
  programs: /^(phpunit|pest|phpcs|phpcbf|pint|php-cs-fixer|phpstan|psalm)$/,
  check: (repo, [program = ''], _, manifest) =>
    repo.read(manifest)?.includes(`${PACKAGE_OF[program] ?? program}"`)
      ? HOLDS
      : unknown(`${manifest} does not name ${program}`),
  oneTest: [
    {
      call: /phpunit|artisan test/,
      files: /Test\.php$/,
      declaration: /public function (test\w+)/,
      setUp: { files: /(^|\/)tests\/bootstrap\.php$/ },
      spell: ({ path, name }) => `vendor/bin/phpunit --filter ${name} ${quote(path)}`,
    },
  ],
};
