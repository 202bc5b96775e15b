import { bodyOf } from '../../markdown/blocks.js';
import type { PlannedFiles } from '../../plan/planned-files.js';
import { rulePath } from '../../repo/layout.js';
import { mayImport } from '../../targets/claude/render/imports.js';
import type { OpenAgent } from '../open-agents.js';
import type { AgentRecord, WiringFile } from '../record.js';

// Release 0.1.0 wrote agents whose claims reached only the agent itself, and that were told to stop at the edge of their scope.

const OLD_OPENING = 'If the code contradicts this file, trust the code and say so.';
const OLD_LIMIT = /[;,.]?\s+[Rr]eport\s+what\s+is\s+needed\s+outside\s+it(?=\.)/;

/** Whether a record was last written by that release. A refresh brings it up to date. */
export const needsUpgrade = ({ adopted, lines }: AgentRecord): boolean =>
  !adopted && lines.some((line) => line.startsWith(OLD_OPENING));

/** Takes our old limit out of an opening line that the user edited. The merge leaves such a line as it is. */
export const withoutOldLimit = (text: string): string => text.replace(OLD_LIMIT, '');

/** What an upgrade changes, for the preview. */
export function upgradeNotes(files: PlannedFiles, { file, text }: OpenAgent, wiring: WiringFile[]): string[] {
  const rule = wiring.find(({ kind }) => kind === 'rule');
  if (!rule || !files.read(rulePath(rule.name)))
    return [`${file}: Its opening lines are brought up to date, and set no limit on where it works.`];
  const notes = [
    'Its claims now reach any conversation that reads a file in its scope, and the scope no longer limits its work.',
  ];
  if (mayImport(bodyOf(text)))
    notes.push(
      'A line of yours has an @ outside backticks. If a path follows it, Claude Code will load that file; write \\@ to prevent that.',
    );
  return notes.map((note) => `${file}: ${note}`);
}
