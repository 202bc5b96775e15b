import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { codeOf } from '../errors.js';
import { decodeText } from './text.js';

const NEVER_LISTED = new Set(['.git', '.hg', '.svn', 'node_modules', '.venv', '__pycache__']);

interface IgnoreFile {
  /** The folder of the `.gitignore`, ending in `/`; empty at the root. */
  prefix: string;
  patterns: Ignore;
}

/** As in git, the deepest `.gitignore` that matches a path decides. */
function isIgnoredBy(rules: IgnoreFile[], path: string): boolean {
  for (const { prefix, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/**
 * The unignored files of a folder that git cannot list. A link is listed and never followed.
 * A glob would enter ignored folders, and either hide a folder that it cannot read or stop at it.
 */
export function walk(root: string): { files: string[]; unseen: Map<string, string> } {
  const files: string[] = [];
  const unseen = new Map<string, string>();
  function attempt<T>(path: string, read: (absolute: string) => T): T | undefined {
    try {
      return read(join(root, path));
    } catch (error) {
      unseen.set(path.replace(/\/$/, '') || '.', `it cannot be read (${codeOf(error)})`);
      return undefined;
    }
  }
  function visit(prefix: string, inherited: IgnoreFile[]): void {
    const entries = attempt(prefix, (folder) => readdirSync(folder, { withFileTypes: true })) ?? [];
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const text = hasRules && attempt(`${prefix}.gitignore`, (file) => decodeText(readFileSync(file)));
    const own = text ? [{ prefix, patterns: ignore({ ignoreCase: false, allowRelativePaths: true }).add(text) }] : [];
    const rules = [...inherited, ...own];
    for (const entry of entries) {
      const path = `${prefix}${entry.name}${entry.isDirectory() ? '/' : ''}`;
      if (NEVER_LISTED.has(entry.name) || isIgnoredBy(rules, path)) continue;
      if (entry.isDirectory()) visit(path, rules);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    }
  }
  visit('', []);
  return { files, unseen };
}
