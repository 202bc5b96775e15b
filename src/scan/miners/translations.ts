import { pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { code, listed } from '../../text/wording.js';
import { captures } from '../captures.js';
import type { Fact } from '../facts.js';
import { textOf } from './mined-files.js';

/** A service that writes translations into the project. `target` captures each place from its configuration. */
const SERVICES = [
  {
    name: 'Crowdin',
    configs: ['crowdin.yml', 'crowdin.yaml'],
    target: /^[^#\n]*\btranslation["']?:\s*["']?([^\s"',]+)/gm,
  },
  { name: 'Transifex', configs: ['.tx/config'], target: /^file_filter\s*=\s*(\S+)/gm },
];
const LANGUAGE = /%(?:\w*locale\w*|\w*code|language)%|<lang>/g;
const MOST_NAMED = 3;

interface TranslationConfig {
  service: string;
  config: string;
  /** As the configuration spells them, each with the glob that it stands for. */
  targets: { written: string; glob: string }[];
}

const globOf = (target: string): string =>
  target
    .replace(/^\.?\//, '')
    .replace(LANGUAGE, '*')
    .replace('%original_path%', '**')
    .replace(/%\w+%/g, '*');

const findTranslationConfigs = (repo: Repo): TranslationConfig[] =>
  SERVICES.flatMap(({ name, configs, target }) =>
    configs
      .filter((config) => repo.hasFile(config))
      .map((config) => ({
        service: name,
        config,
        targets: captures(textOf(repo, config), target)
          .map((written) => ({ written, glob: globOf(written) }))
          .filter(({ written, glob }) => written.search(LANGUAGE) >= 0 && repo.filesAt(glob).length > 0),
      })),
  ).filter(({ targets }) => targets.length > 0);

const matchDelivered = (repo: Repo) =>
  pathMatcher(repo.once(findTranslationConfigs).flatMap(({ targets }) => targets.map(({ glob }) => glob)));

/** Whether a path lies where a translation service writes. The source language's files may lie there too. */
export const isDeliveredTranslation = (repo: Repo, path: string): boolean => repo.once(matchDelivered)(path);

function describe({ service, config, targets }: TranslationConfig): Fact {
  const named = targets.slice(0, MOST_NAMED);
  return {
    id: `translation:${config}`,
    kind: 'translation',
    paths: named.map(({ glob }) => glob),
    text: `${service} supplies the translations at ${listed(named.map(({ written }) => `"${written}"`))}, as ${code(config)} sets out. Change only the source language.`,
    anchors: named.map(({ written }) => ({ path: config, quote: written })),
    weight: 0.6,
  };
}

export const translationFacts = (repo: Repo): Fact[] => repo.once(findTranslationConfigs).map(describe);
