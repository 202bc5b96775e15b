import { ALWAYS, type Toolchain } from '../toolchain.js';

export const elixir: Toolchain = {
  language: 'Elixir',
  sources: /\.exs?$/,
  manifests: ['mix.exs'],
  spansPackages: true,
  tools: [
    { call: /^mix (test|coveralls)\b/, kind: 'test', narrow: /coveralls|--(only|failed)|\.exs/ },
    { call: /^mix credo\b/, kind: 'lint' },
    { call: /^mix format .*--check-formatted\b/, kind: 'lint', narrow: ALWAYS },
    { call: /^mix format\b/, kind: 'format', rewrites: ALWAYS },
    { call: /^mix dialyzer\b/, kind: 'typecheck', narrow: / --plt\b/ },
    { call: /^mix compile\b/, kind: 'build' },
    { call: /^(iex -S )?mix phx\.server\b/, kind: 'dev' },
  ],
  usualTest: () => 'mix test',
};
