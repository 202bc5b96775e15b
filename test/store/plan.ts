import fs from 'node:fs';
import { project } from '../support/project.js';

export const EDITED = '.claude/agents/edited.md';
export const DELETED = '.claude/agents/deleted.md';
export const CREATED = '.claude/agent-team/created.json';

/** One change of each kind, one of them in a new folder. */
export const PLAN = [
  { path: CREATED, before: null, after: '{}\n' },
  { path: DELETED, before: 'no line end', after: null },
  { path: EDITED, before: '\uFEFFcafé\r\nmixed\n', after: 'new text\n' },
];

/** A project to which PLAN applies. */
export function plannedProject(options = { git: false }) {
  const shop = project(
    Object.fromEntries(PLAN.flatMap(({ path, before }) => (before === null ? [] : [[path, before]]))),
    options,
  );
  fs.chmodSync(shop.path(DELETED), 0o755);
  fs.chmodSync(shop.path(EDITED), 0o600);
  return shop;
}
