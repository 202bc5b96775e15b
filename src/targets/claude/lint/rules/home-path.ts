import { lineAt } from '../../../../text/lines.js';
import { counted } from '../../../../text/wording.js';
import type { LintRule } from '../lint-rule.js';

const HOME =
  /(?<![\w./~}-])(?:\/Users\/|\/home\/|(?:[A-Za-z]:|\/mnt\/[a-z])[\\/]{1,2}Users[\\/]{1,2})(\p{L}[\p{L}\d._-]*)(?=[\\/])/gu;
/** Placeholders, and the accounts of containers, runners and systems, which are the same for everyone. */
const SHARED_ACCOUNT =
  /^(user(name)?\d?|name|you|me|my\w*|your[\w-]*|x+|foo|example|someone|shared|public|default|runner|node|app(user)?|ubuntu|vscode|linuxbrew|deploy|ec2-user|jovyan|vagrant|circleci|claude|agent|git|www\w*|site)$/i;

export const homePath: LintRule = {
  id: 'home-path',
  severity: 'warning',
  summary: "An absolute path leads into one person's home folder.",
  // CLAUDE.md and commands more often name such a path on a server or in a container.
  kinds: ['agent', 'skill', 'rule'],
  handWrittenOnly: true,
  find({ exact }) {
    if (!/Users|\/home\//.test(exact)) return [];
    const paths = [...exact.matchAll(HOME)].filter(([, user = '']) => !SHARED_ACCOUNT.test(user));
    const [first] = paths;
    if (!first) return [];
    const more = paths.length > 1 ? ` The file has ${counted(paths.length - 1, 'more such path')}.` : '';
    const message = `${first[0]} is one person's home folder, which other machines lack.${more}`;
    return [{ line: lineAt(exact, first.index), message, fix: "Write the path from the project's root, or from ~." }];
  },
};
