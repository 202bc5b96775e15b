import { bareSpelling } from '../../../../text/slug.js';
import { declaredTools } from '../../tools.js';
import { HOST_KEYS } from '../intended.js';
import { type LintRule, WITH_FRONT_MATTER } from '../lint-rule.js';
import { type LintedFile, lineOf, toolsLeft } from '../linted-file.js';

/** Separators and letter case are what people get wrong in a key. */
const bySpelling = (keys: string[], others: Record<string, string>) =>
  new Map([...keys.map((key) => [bareSpelling(key), key] as const), ...Object.entries(others)]);

const OF_SKILLS = bySpelling(['allowed-tools', 'disable-model-invocation', 'user-invocable'], {});
const MEANT: Record<string, Map<string, string>> = {
  agent: bySpelling(HOST_KEYS, { allowedtools: 'tools', tool: 'tools', deniedtools: 'disallowedTools' }),
  skill: OF_SKILLS,
  command: OF_SKILLS,
  rule: bySpelling(['paths'], { globs: 'paths', applyto: 'paths', path: 'paths' }),
};

function misnamed({ kind, frontMatter }: LintedFile): Array<{ key: string; meant: string }> {
  return Object.keys(frontMatter).flatMap((key) => {
    const meant = MEANT[kind]?.get(bareSpelling(key));
    // Cursor writes an empty `globs` in a rule that always applies.
    const isIdle = frontMatter[key] == null || frontMatter.alwaysApply === true;
    return meant === undefined || meant in frontMatter || isIdle ? [] : [{ key, meant }];
  });
}

const limitsTools = (meant: string): boolean => meant === 'tools' || meant === 'disallowedTools';

export const ignoredKey: LintRule = {
  id: 'ignored-key',
  severity: 'error',
  summary: 'A key is not the one that Claude Code reads, as with `allowed-tools` for `tools`.',
  kinds: WITH_FRONT_MATTER,
  grantsTools: true,
  find: (file) =>
    misnamed(file).map(({ key, meant }) => {
      const limits = limitsTools(meant) && declaredTools(file.frontMatter[key]) !== null;
      const outcome = limits ? `, so it ${meant === 'tools' ? `gets ${toolsLeft(file)}` : 'keeps those tools'}` : '';
      return {
        line: lineOf(file, key),
        message: `Claude Code ignores ${key} in this ${file.kind}${outcome}.`,
        fix: `Rename the key to ${meant}.`,
        severity: limits ? 'error' : 'warning',
      };
    }),
  repair(file) {
    const found = misnamed(file).filter(({ meant }) => limitsTools(meant));
    const [first] = found;
    if (!first || found.filter(({ meant }) => meant === first.meant).length > 1) return undefined;
    const lines = file.exact.split('\n');
    const index = lineOf(file, first.key) - 1;
    return lines.with(index, (lines[index] ?? '').replace(first.key, first.meant)).join('\n');
  },
};
