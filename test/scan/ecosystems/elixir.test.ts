import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads an umbrella without running it, and takes no other tuple for a dependency', async () => {
  const { stack, packages } = await stackOf({
    'mix.exs': '[apps_path: "apps", elixir: "~> 1.18"]\n{:ok, "text"} = File.read("a")',
    'mix.lock': '%{\n  "ecto": {:hex, :ecto, "3.14.1", "0"},\n}',
    'apps/db/mix.exs':
      '@oban "~> 2.0"\n[app: :db]\n[{:ecto, "~> 3.10"},\n# {:credo, "~> 1.0"},\n{:oban, @oban}, {:inch, "~> 1.0", only: :docs}]',
    'apps/db/test/test_helper.exs': '',
    'apps/web/mix.exs': '[app: :web]\n[{:db, in_umbrella: true}, {:icons, github: "a/b"}]',
  });
  expect(stack).toEqual({ elixir: '~> 1.18', ecto: '3.14.1', oban: '~> 2.0', icons: null, ex_unit: null });
  expect(Object.keys(packages)).toEqual(['.', 'apps/db', 'apps/web']);
});
