import { textIn } from '../../find-files.js';
import { shellQuote } from '../shell.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';

export const elixir: Toolchain = {
  sources: /\.exs?$/,
  manifests: ['mix.exs'],
  spansPackages: true,
  tools: [
    { call: /^mix (test|coveralls)\b/, kind: 'test', narrow: /coveralls|--(only|failed)|\.exs/ },
    { call: /^mix (credo|format .*--check-formatted)\b/, kind: 'lint' },
    { call: /^mix format\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^mix dialyzer\b/, kind: 'typecheck' },
    { call: /^mix compile\b/, kind: 'build' },
    { call: /^(iex -S )?mix phx\.server\b/, kind: 'dev' },
  ],
  usual: (repo, folder) => [
    'mix test',
    'mix compile',
    textIn(repo, folder, '.formatter.exs') && 'mix format --check-formatted',
    textIn(repo, folder, 'mix.exs').includes('{:credo,') && 'mix credo',
  ],
  oneTest: [
    {
      call: /^mix/,
      isExact: true,
      files: /_test\.exs$/,
      // Inside a `describe` block the name would gain a prefix.
      declaration: /^ {2}test "([\w ,-]{8,60})"/m,
      setUp: { files: /(^|\/)test_helper\.exs$/ },
      command: ({ path, name }) => `mix test ${shellQuote(path)} --only ${shellQuote(`test:test ${name}`)}`,
    },
  ],
};
