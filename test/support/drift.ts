import fs from 'node:fs';
import path from 'node:path';
import { parseDraft, planAddition } from '../../src/features/add/plan.js';
import { subjectOf } from '../../src/team/findings/finding.js';
import { findFindings } from '../../src/team/findings/index.js';
import { readTeam } from '../../src/team/read-team.js';
import { project } from './project.js';
import { billingDraft, draftOf, RETRY_CLAIM, ROUNDING_CLAIM, SHOP } from './shop.js';

export const AGENT = '.claude/agents/shop-billing.md';
export const RECORD = '.claude/agent-team/shop-billing.json';

/** A claim for each kind of anchor that can go stale. */
export const CLAIMS = {
  retry: RETRY_CLAIM,
  rounding: ROUNDING_CLAIM,
  command: { text: 'Regenerate the client with `npm run gen`.', anchors: [{ command: 'npm run gen', cwd: '.' }] },
  dependency: { text: 'Stripe 14 pins the API version.', anchors: [{ dependency: 'stripe', major: 14 }] },
  absent: { text: 'Billing has no floats.', anchors: [{ path: 'src/billing', absent: 'parseFloat' }] },
  mirror: {
    text: 'Every query lands in each driver.',
    anchors: [{ fact: { kind: 'mirror', paths: ['src/db/mysql', 'src/db/sqlite'] } }],
  },
  mention: { text: 'The generator is `tools/gen.js`, and takes a minute.', anchors: [{ dependency: 'stripe' }] },
  example: { text: 'Tests never call out.', anchors: [{ path: 'src/billing/charge.test.ts', example: true }] },
};

/** The shop with one committed agent, and ways to change it and to ask what is stale. */
export async function shopWithAgent({ files = SHOP, claims = Object.values(CLAIMS), git = true, ...profile } = {}) {
  const shop = project(files, { git });
  const self = {
    ...shop,
    async add(draft) {
      const { changes, rejected } = planAddition(await shop.open(), readTeam(shop.root), parseDraft(draft), []);
      if (rejected.length > 0) throw new Error(JSON.stringify(rejected));
      shop.write(Object.fromEntries(changes.map(({ path, after }) => [path, after])));
    },
    edit(file, from, to) {
      if (!shop.read(file).includes(from)) throw new Error(`${file} does not hold ${from}`);
      shop.write({ [file]: shop.read(file).replaceAll(from, to) });
    },
    move(from, to) {
      fs.mkdirSync(path.dirname(shop.path(to)), { recursive: true });
      fs.renameSync(shop.path(from), shop.path(to));
    },
    lineOf: (claim, file = AGENT) =>
      shop
        .read(file)
        .split('\n')
        .findIndex((line) => line.includes(claim.text)) + 1,
    findings: () => findingsIn(shop),
    /** What CI usually checks out. */
    shallowClone() {
      const clone = project({}, { git: false });
      clone.git('clone', '-q', '--depth=1', '--no-local', shop.root, '.');
      return { ...clone, findings: () => findingsIn(clone) };
    },
  };
  await self.add(billingDraft({ ...draftOf(...claims), ...profile }));
  if (git) shop.commit('Add an agent');
  return self;
}

async function findingsIn({ root, open }) {
  const team = readTeam(root);
  return findFindings(subjectOf(await open(), team));
}
