import { pathFrom } from '../../../repo/paths.js';
import { fileIn, textIn } from '../../find-files.js';
import { isVariable, shellQuote } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

const GEM_OF: Record<string, string> = { standardrb: 'standard' };

export const ruby: Toolchain = {
  sources: /\.rb$/,
  manifests: ['Gemfile'],
  tools: [
    {
      call: /^(\.\/)?(bin\/)?(rspec|rails test|parallel_rspec|ruby -Itest)\b/,
      kind: 'test',
      narrow: /_(spec|test)\.rb|test:/,
    },
    { call: /^(\.\/)?(bin\/)?(rubocop|standardrb)\b/, kind: 'lint', rewrites: / (-[aA]\b|--fix|--auto-?correct)/ },
    { call: /^(\.\/)?(bin\/)?(brakeman|erb_?lint)\b/, kind: 'lint', narrow: ALWAYS },
    { call: /^(srb tc|steep check)\b/, kind: 'typecheck' },
    { call: /^(\.\/)?(bin\/)?rails s(erver)?\b/, kind: 'dev' },
  ],
  usual(repo, folder) {
    const has = (...names: string[]) => fileIn(repo, folder, names);
    return [
      (has('.rspec', 'spec/spec_helper.rb') ||
        /^\s*gem ['"]rspec(-rails)?['"]/m.test(textIn(repo, folder, 'Gemfile'))) &&
        'bundle exec rspec',
      has('bin/rails') && has('test/test_helper.rb') && 'bin/rails test',
      has('.standard.yml') ? 'bundle exec standardrb' : has('.rubocop.yml') && 'bundle exec rubocop',
    ];
  },
  programs: /^(rspec|rubocop|standardrb|brakeman|rails)$/,
  check(repo, [program = '', ...rest], cwd, manifest) {
    const gems = `${repo.read(manifest)}${repo.read(`${manifest}.lock`)}${textIn(repo, cwd, '*.gemspec')}`;
    if (!gems.includes(GEM_OF[program] ?? program)) return unknown(`${manifest} does not name ${program}`);
    const paths = rest.filter((word) => /^(spec|test)\//.test(word) && !isVariable(word));
    return worstVerdict(paths.map((path) => checkPath(repo, pathFrom(cwd, path.replace(/[:[].*/, '')))));
  },
  oneTest: [
    {
      call: /rspec/,
      files: /_spec\.rb$/,
      declaration: /^\s*it ['"]([\w ,-]{8,60})['"]/m,
      setUp: { files: /(^|\/)(rails|spec)_helper\.rb$/ },
      command: ({ path, name }) => `bundle exec rspec ${shellQuote(path)} -e ${shellQuote(name)}`,
    },
    {
      call: /rails test|^ruby -Itest/,
      files: /(_test|\/test_\w+)\.rb$/,
      declaration: /^\s*(?:def (?=test_)|(?:test|it) ['"])([\w ]{8,60})(?:['"]|$)/m,
      setUp: { files: /(^|\/)test_helper\.rb$/ },
      command: ({ path, name }, { program }) =>
        `${program === 'ruby' ? 'bundle exec ruby -Itest' : 'bin/rails test'} ${shellQuote(path)} -n /${name.replaceAll(' ', '.')}/`,
    },
  ],
};
