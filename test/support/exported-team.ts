import { parse as parseToml } from 'smol-toml';
import { readFrontMatter } from '../../src/markdown/front-matter.js';
import { BILLING, REVIEWER, ROUNDING_CLAIM } from './shop.js';
import { BILLING_SECTIONS, DB, DB_SECTIONS, drafted, wiredShop } from './wired-team.js';

export const ALL_TOOLS = ['copilot', 'cursor', 'codex', 'gemini', 'opencode'];
export const CHOICE = '.claude/agent-team-exports.json';

/** Where each tool's copy of an agent stands. */
export const exportsOf = (name) => ({
  copilot: `.github/agents/${name}.agent.md`,
  cursor: `.cursor/agents/${name}.md`,
  codex: `.codex/agents/${name}.toml`,
  gemini: `.gemini/agents/${name}.md`,
  opencode: `.opencode/agents/${name}.md`,
});

/** An export's keys, and its text as `body`. */
export function parseExport(path, text) {
  if (path.endsWith('.toml')) {
    const { developer_instructions: body, ...keys } = parseToml(text);
    return { ...keys, body };
  }
  const { frontMatter, body } = readFrontMatter(text);
  return { ...frontMatter, body };
}

/** The shop with two specialists that share claims and a reviewer, exported to these tools and committed. */
export async function exportedShop(tools = ALL_TOOLS, files = {}) {
  const reviewer = drafted(REVIEWER, [{ title: 'Look for', claims: [ROUNDING_CLAIM] }]);
  const shop = await wiredShop(files, [drafted(BILLING, BILLING_SECTIONS), drafted(DB, DB_SECTIONS), reviewer]);
  const run = async (...args) => (await shop.cli(...args, '--yes', '--json')).json;
  const first = tools.length > 0 ? await run('export', ...tools) : undefined;
  shop.commit('Export the team');
  return {
    ...shop,
    run,
    first,
    parsed: (path) => parseExport(path, shop.read(path)),
    staleExports: async () =>
      (await shop.cli('check', '--json')).json.findings.filter(({ rule }) => rule === 'stale-export'),
  };
}
