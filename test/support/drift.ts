import { subjectOf } from '../../src/team/findings/finding.js';
import { findFindings } from '../../src/team/findings/index.js';
import { readTeam } from '../../src/team/read-team.js';
import { project } from './project.js';
import { billingDraft, draftOf, RETRY_CLAIM, ROUNDING_CLAIM } from './shop.js';
import { AGENT, RECORD, shopWithAgent } from './team.js';

export { AGENT, RECORD };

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

/** The shop with an agent that makes these claims, and ways to ask what is stale. */
export async function driftingShop({ files, git, claims = Object.values(CLAIMS), ...profile } = {}) {
  const shop = await shopWithAgent(billingDraft({ ...draftOf(...claims), ...profile }), { files, git });
  // A teammate's clone has the agent, and not the work folder of the run that wrote it.
  shop.write({ '.agent-team': null });
  return {
    ...shop,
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
}

async function findingsIn({ root, open }) {
  const team = readTeam(root);
  return findFindings(subjectOf(await open(), team));
}
