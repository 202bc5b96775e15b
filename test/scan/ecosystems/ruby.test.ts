import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads groups and gemspecs, with versions that only the lock file has', async () => {
  const { stack, packages } = await stackOf({
    Gemfile: `gem "rails"\n# gem "minitest"\ngroup :docs do\n  if ENV["A"]\n    gem "jekyll"\n  end\n  gem "rouge"\nend\ngem 'rspec', '~> 3.0', group: :test\ngem "mail", path: "mail"`,
    'Gemfile.lock': 'GEM\n  specs:\n    rails (8.1.3.1)\n      rack (2.0)\n    minitest (5.0)\n',
    'mail/trial/Gemfile': 'gem "mail", path: ".."\ngem "puma"',
    'mail/mail.gemspec': 's.add_dependency "rack", ">= 3", "< 4"',
  });
  expect(stack).toEqual({ rails: '8.1.3.1', rspec: '~> 3.0', rack: '>= 3, < 4' });
  expect(packages).toEqual({ '.': 'bundler', mail: 'bundler' });
});
