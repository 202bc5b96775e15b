import { readCode } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

/** The lines of a directive, whether it stands alone or opens a block. */
function directive(text: string, name: string): string[] {
  const pattern = new RegExp(`^${name}[ \\t]*(?:\\(([\\s\\S]*?)(?:^\\)|$(?![\\s\\S]))|[ \\t](.+))`, 'gm');
  return [...text.matchAll(pattern)]
    .flatMap(([, block, line]) => (block ?? line ?? '').split('\n'))
    .map((line) => line.trim().replaceAll('"', ''))
    .filter((line) => line !== '' && !line.startsWith('//'));
}

const firstWord = (line: string | undefined) => line?.split(/\s/)[0];

export const go: Ecosystem = {
  name: 'go',
  manifests: /(^|\/)go\.(mod|work)$/,
  aliases(name) {
    const parts = name.replace(/[/.]v\d+$/, '').split('/');
    return [parts.join('/'), parts.slice(-2).join('/'), parts.slice(-1).join('/')];
  },
  read(repo, path) {
    const text = readCode(repo, path);
    const name = firstWord(directive(text, 'module')[0]);
    if (!name && path.endsWith('.mod') && text.trim() !== '') throw new Error('it has no module line');
    const tools = directive(text, 'tool');
    const requirements = directive(text, 'require').flatMap((line): Requirement[] => {
      const [module = '', version] = line.split(/\s+/);
      const range = version?.replace(/^v/, '');
      if (!/\/\/\s*indirect\b/.test(line)) return [{ name: module, range, use: 'runtime' }];
      // Go marks a tool's module as indirect, since no code imports it.
      return tools.some((tool) => `${firstWord(tool)}/`.startsWith(`${module}/`))
        ? [{ name: module, range, use: 'dev' }]
        : [];
    });
    const language = firstWord(directive(text, 'go')[0]);
    if (language) requirements.unshift({ name: 'go', range: language, use: 'platform' });
    return { name, manager: 'go', requirements };
  },
};
