import { repliesByTask } from './consulting.js';
import { project } from './project.js';
import { SHOP } from './shop.js';
import { SITE } from './trackers.mjs';

export const REPORT_FILE = '.claude/reports/debugging/cents.md';
export const DRAFT_FILE = '.claude/reports/jira-drafts/cents.md';
export const REMEMBERED = {
  '.claude/jira-project.json': { projectKey: 'SHOP', projectName: 'The shop', cloudId: SITE.id },
};

export const REPORT = `# Split invoices are overcharged by a cent

## Summary

Half cents round up.

\`\`\`text
expected 1000, got 1001
\`\`\`

## Root Cause

Each share is rounded by itself.

- \`src/billing/charge.ts:2\` \`Math.round(cents)\`: Half a cent rounds up.

## Impact

Every split invoice.

## Solutions

- **Quick:** Round down.
- **Proper:** Round once, on the total.
`;

export const PLAN = {
  fix: 'Round the total, not its shares.',
  steps: [{ text: 'Take the rounding out of `charge`.', files: ['src/billing/charge.ts'] }],
  tests: ['Two shares of 500.5 add up to 1001.'],
  risks: ['Paid invoices stay wrong.'],
};

export const WORDING = {
  summary: 'Split invoices are "overcharged" by $0.01',
  description: 'A customer who splits an invoice pays a cent more.',
  acceptance: ['The shares add up to the total.'],
  labels: ['Billing', 'money & tax'],
};

export const OLD_ISSUE = {
  number: 12,
  title: 'Invoices overcharged when split',
  body: 'Seen in billing since May.',
  comments: [],
};

export const ticketThinkers = (script = {}) => repliesByTask({ plan: PLAN, write: WORDING, ...script });

export function shopWithReport(files = {}) {
  const shop = project({ ...SHOP, [REPORT_FILE]: REPORT, ...files });
  shop.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  return shop;
}

/** The calls that a step orders. */
export const callsOrdered = (printed) =>
  [...printed.matchAll(/^- (mcp__\S+) (\{.*\})$/gm)].map(([, name, input]) => ({ name, input: JSON.parse(input) }));

/** What a main conversation saves of the answers to those calls, going by the form that the step asks for. */
export function outcomeOf(printed, calls) {
  const failed = calls.find(({ isError }) => isError);
  if (failed) return { error: failed.result };
  const answers = calls.map(({ result }) => JSON.parse(result));
  const [first] = answers;
  const forms = {
    sites: () => first,
    ok: () => true,
    projects: () => first.values,
    types: () => first.issueTypes ?? first.map(({ name }) => name),
    issues: () =>
      answers
        .flatMap(({ issues, items }) => issues ?? items)
        .map(({ key, html_url, number, fields, title, state }) => ({
          key: key ?? html_url ?? number,
          title: title ?? fields.summary,
          status: state ?? fields.status.name,
        })),
    fields: () =>
      first.fields.map(({ key, name, schema, allowedValues }) => ({
        id: key,
        name,
        type: schema.type,
        allowed: allowedValues,
      })),
    made: () => first.key ?? first.url ?? first.id,
  };
  const [, form] = /^Save .*? as \{"(\w+)"/m.exec(printed);
  return { [form]: forms[form]() };
}
