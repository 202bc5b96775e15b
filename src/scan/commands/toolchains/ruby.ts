import { pathFrom } from '../../../repo/paths.js';
import { fileIn, textIn } from '../../find-files.js';
import { isVariable } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';
import { checkPath, unknown, worstVerdict } from '../verdicts.js';

const GEM_OF: Record<string, string> = { standardrb: 'standard' };

export const ruby: Toolchain = {
  language: 'Ruby',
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
  usualTest(repo, folder) {
    const has = (...names: string[]) => fileIn(repo, folder, names);
    const hasGem = /^\s*gem ['"]rspec(-rails)?['"]/m.test(textIn(repo, folder, 'Gemfile'));
    if (hasGem || has('.rspec', 'spec/spec_helper.rb')) return 'bundle exec rspec';
    return has('bin/rails') && has('test/test_helper.rb') && 'bin/rails test';
  },
  programs: /^(rspec|rubocop|standardrb|brakeman|rails)$/,
  check(repo, [program = '', ...rest], cwd, manifest) {
    const gems = `${repo.read(manifest)}${repo.read(`${manifest}.lock`)}${textIn(repo, cwd, '*.gemspec')}`;
    if (!gems.includes(GEM_OF[program] ?? program)) return unknown(`${manifest} does not name ${program}`);
    const paths = rest.filter((word) => /^(spec|test)\//.test(word) && !isVariable(word));
    return worstVerdict(paths.map((path) => checkPath(repo, pathFrom(cwd, path.replace(/[:[].*/, '')))));
  },
};
