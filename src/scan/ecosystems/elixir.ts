import { folderOf, inFolder } from '../../repo/paths.js';
import { readCode } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

/** A tuple such as `{:ecto, "~> 3.0"}` or `{:ecto, github: "..."}`, and not one such as `{:ok, "text"}`. */
const DEPENDENCY =
  /\{\s*:(\w+)\s*,\s*(?:"([~<>=\s]*\d+\.\d[^"]*)"|@(\w+)|(?=(?:git|github|path|in_umbrella|only|override):))([^{}]*)\}/g;

function useOf(options: string): Requirement['use'] {
  const only = /\bonly:\s*(\[[^\]]*\]|:\w+)/.exec(options)?.[1];
  if (only && !only.includes(':prod')) return /:(dev|test)/.test(only) ? 'dev' : 'auxiliary';
  return /\boptional:\s*true/.test(options) ? 'optional' : 'runtime';
}

export const elixir: Ecosystem = {
  name: 'elixir',
  manifests: /(^|\/)mix\.exs$/,
  locks: { 'mix.lock': /^ {2}"(?<name>\w+)": \{:hex, :"?\w+"?, "(?<version>[^"]+)"/gm },
  read(repo, path) {
    const code = readCode(repo, path, '#');
    const attribute = (name: string | undefined) => name && new RegExp(`@${name}\\s+[":]([^"\\n]+)`).exec(code)?.[1];
    const requirements = [...code.matchAll(DEPENDENCY)]
      .filter(([, , , reference]) => !reference || /^[~<>=\s]*\d/.test(attribute(reference) ?? ''))
      .map(
        ([, name = '', range, reference, options = '']): Requirement => ({
          name,
          range: range ?? attribute(reference),
          use: useOf(options),
        }),
      );
    const language = /\belixir:\s*"([^"#]+)"/.exec(code)?.[1];
    if (language) requirements.unshift({ name: 'elixir', range: language, use: 'platform' });
    // It comes with Elixir, so no manifest lists it.
    if (repo.hasFile(inFolder(folderOf(path), 'test/test_helper.exs')))
      requirements.push({ name: 'ex_unit', use: 'dev' });
    const [, app, reference] = /\bapp:\s*(?::(\w+)|@(\w+))/.exec(code) ?? [];
    return { name: app ?? attribute(reference), manager: 'mix', requirements };
  },
};
