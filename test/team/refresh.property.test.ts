import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { mapClaims } from '../../src/claims/claim.js';
import { applyChanges } from '../../src/store/apply.js';
import { renderAgent } from '../../src/targets/claude/render/agent.js';
import { locateClaims } from '../../src/team/merge/locate.js';
import { mergeFile } from '../../src/team/merge/merge-file.js';
import { frontMatterOf } from '../../src/team/merge/merge-front-matter.js';
import { partsOf } from '../../src/team/merge/parts.js';
import { readTeam } from '../../src/team/read-team.js';
import { planRepairs } from '../../src/team/repair/repair-team.js';
import { AGENT, shopWithAgent } from '../support/team.js';

const OWN_LINES = [
  '- MINE: ask first.',
  '  - MINE, nested.',
  '1. MINE, a step.',
  'MINE, on `src/billing/charge.ts` and `npm run gen`.',
  '## MINE',
  '<!-- MINE -->',
  '```\n- MINE in a fence\n```',
  '> MINE, quoted.',
  '| MINE | too |',
];

const at = fc.nat(50);
const edits = fc.array(
  fc.oneof(
    fc.record({ add: fc.constantFrom(...OWN_LINES), at }),
    fc.record({ reword: fc.constantFrom(' MINE.', ' (MINE, and we mean it)'), at }),
    fc.record({ erase: fc.constant(true), at }),
    fc.record({ moveTo: at, at }),
    fc.record({ key: fc.constantFrom('# MINE', 'memory: project # MINE') }),
  ),
  { maxLength: 6 },
);

const savings = fc.constantFrom(
  (text) => text,
  (text) => text.trimEnd(),
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  (text) => format(text, { parser: 'markdown' }),
);

/** Edits as a user would. Every line that they write or touch holds MINE; `erased` is what they deleted. */
async function editByHand(text, steps) {
  const [, head, body] = /^(.*?\n)---\n(.*)$/s.exec(text);
  const [lines, keys, erased] = [body.split('\n'), new Set(), []];
  for (const step of steps) {
    const items = lines.flatMap((line, index) => (/^(-|\d+\.) /.test(line) && !line.includes('MINE') ? index : []));
    const index = items[step.at % items.length];
    if (step.key) await keys.add(`${step.key}\n`);
    else if (step.add) lines.splice(step.at % lines.length, 0, step.add);
    else if (index === undefined) continue;
    else if (step.reword) lines[index] += step.reword;
    else if (step.erase) erased.push(lines.splice(index, 1)[0].replace(/^\S+ /, ''));
    else lines.splice(step.moveTo % lines.length, 0, ...lines.splice(index, 1));
  }
  return { text: `${head}${[...keys].join('')}---\n${lines.join('\n')}`, erased };
}

const usersLines = (text) => text.split(/\r?\n/).filter((line) => line.includes('MINE'));

const CLAIMS = [
  'Refunds settle overnight in `jobs/settle.ts`.',
  'Tax is *added* last, after_every_discount.',
  'Invoices are immutable once sent.',
  'Write the migration first.',
  'Regenerate the client.',
  'Bump the schema version.',
  'Currency codes stay upper case.',
].map((text, id) => ({ id: String(id), text }));

function trackedOf(sections) {
  const profile = { name: 'shop-billing', description: 'Bills.', role: 'specialist', domains: [], scope: [] };
  return {
    sections,
    lines: renderAgent({ ...profile, model: 'inherit', generatedAt: '2026-01-01', sections }).split('\n'),
  };
}

const sectionsOf = (claims) =>
  [
    { title: 'Traps', ordered: false, claims: claims.filter(({ id }) => id < 3) },
    { title: 'Recipe', ordered: true, claims: claims.filter(({ id }) => id >= 3 && id < 6) },
    { title: 'More', ordered: false, claims: claims.filter(({ id }) => id >= 6) },
  ].filter((section) => section.claims.length > 0);

test("no new draft loses a user's line, or brings back a deleted one", async () => {
  const base = trackedOf(sectionsOf(CLAIMS.filter(({ id }) => id !== '1' && id !== '6')));
  const drafts = fc.tuple(fc.shuffledSubarray(CLAIMS, { minLength: 1 }), fc.subarray(CLAIMS));
  await fc.assert(
    fc.asyncProperty(edits, savings, drafts, async (steps, save, [claims, reworded]) => {
      const edited = await editByHand(base.lines.join('\n'), steps);
      const text = await save(edited.text);
      const next = trackedOf(
        mapClaims(sectionsOf(claims), (claim) =>
          reworded.includes(claim) ? { ...claim, text: `Now: ${claim.text}` } : claim,
        ),
      );
      const wanted = { frontMatter: frontMatterOf(next.lines.join('\n')), parts: partsOf(next) };
      const merged = mergeFile(base, wanted, text, '2026-01-01');

      expect(usersLines(merged.text)).toEqual(usersLines(text));
      for (const claim of edited.erased) expect(merged.text).not.toContain(claim);
      expect(/(?<!\r)\n/.test(merged.text)).toBe(!text.includes('\r'));
      if (steps.length > 0) return;
      expect(merged.lines).toEqual(next.lines);
      expect(locateClaims(next, merged.text).map(({ state }) => state)).toEqual(claims.map(() => 'untouched'));
    }),
    { seed: 4, numRuns: 400 },
  );
});

const rewrite = (file, from, to) => (shop) =>
  shop.exists(file) && shop.write({ [file]: shop.read(file).replace(from, to) });
const move = (from, to) => (shop) => shop.exists(from) && shop.git('mv', from, to);
const REPOSITORY_CHANGES = {
  'rename a file': move('src/billing/charge.ts', 'src/billing/pay.ts'),
  'rename the folder': move('src/billing', 'src/money'),
  'rename a function': rewrite('src/billing/charge.ts', 'charge', 'collect'),
  'rename a script': rewrite('package.json', '"gen"', '"codegen"'),
  'change a constant': rewrite('src/billing/retry.ts', '3', '5'),
  'delete a file': (shop) => shop.exists('src/billing/retry.ts') && shop.write({ 'src/billing/retry.ts': null }),
};

test("no change to the repository loses a user's line, and a second refresh changes nothing", async () => {
  const shop = await shopWithAgent();
  const start = shop.git('rev-parse', 'HEAD');
  const plan = async () => (await planRepairs(await shop.open(), readTeam(shop.root))).changes;
  const changes = fc.shuffledSubarray(Object.keys(REPOSITORY_CHANGES), { minLength: 1, maxLength: 3 });
  let repaired = 0;
  await fc.assert(
    fc.asyncProperty(edits, savings, changes, async (steps, save, names) => {
      shop.git('reset', '-q', '--hard', start);
      const edited = await editByHand(shop.read(AGENT), steps);
      const text = await save(edited.text);
      shop.write({ [AGENT]: text });
      for (const name of names) {
        REPOSITORY_CHANGES[name](shop);
        shop.commit(name);
      }
      repaired += Number((await applyChanges(shop.root, await plan(), 'refresh')).includes(AGENT));

      expect(usersLines(shop.read(AGENT))).toEqual(usersLines(text));
      expect(shop.read(AGENT).split('\n')).toHaveLength(text.split('\n').length);
      expect(await plan()).toEqual([]);
    }),
    { seed: 4, numRuns: 25 },
  );
  expect(repaired).toBeGreaterThan(10);
}, 180_000);
