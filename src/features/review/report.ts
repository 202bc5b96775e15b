import { likeness, wordsOf } from '../../text/likeness.js';
import { printable } from '../../text/printable.js';
import type { Dispute, Position } from './conflicts.js';
import type { Omission } from './omissions.js';

/** From this likeness on, a second remark on a line only repeats the first. */
const REPEAT = 0.35;

function signed([first, ...others]: Position): string {
  const by = ({ agent, confidence }: Position[0]) => `${agent}, ${Math.round(confidence * 100)}% sure`;
  const repeats = others.filter(({ message }) => likeness(wordsOf(message), wordsOf(first.message)) >= REPEAT);
  const more = others
    .filter((other) => !repeats.includes(other))
    .map((other) => ` Also: ${other.message} (${by(other)})`);
  return `${first.message} (${[first, ...repeats].map(by).join('; ')})${more.join('')}`;
}

export const placeOf = ({ positions }: Dispute): string => `${positions[0]?.[0].file}:${positions[0]?.[0].line}`;

export const describePosition = (position: Position): string => `${position[0].advice}: ${signed(position)}`;

/** A line that nobody questioned needs no defence, so a lone `keep` says nothing. */
export function describeDisputes(disputes: readonly Dispute[]): string[] {
  return disputes.flatMap((dispute) => {
    const { positions, ruling } = dispute;
    if (!ruling)
      return [
        [
          `- **undecided** ${placeOf(dispute)}`,
          ...positions.map((position) => `  - ${describePosition(position)}`),
        ].join('\n'),
      ];
    const { winner, because } = ruling;
    const isKept = winner[0].advice === 'keep';
    if (isKept && positions.length === 1) return [];
    const overruled = positions
      .filter((position) => position !== winner)
      .map((position) => `  - Overruled, as ${because}: ${describePosition(position)}`);
    const severity =
      winner.find((remark) => remark.severity === 'blocker') ??
      winner.find((remark) => remark.severity === 'major') ??
      winner[0];
    const grade = isKept ? 'keep as it is' : `${severity.severity}, ${severity.topic}`;
    return [[`- **${grade}** ${winner[0].file}:${winner[0].line}: ${signed(winner)}`, ...overruled].join('\n')];
  });
}

export const describeOmissions = (omissions: readonly Omission[]): string[] =>
  omissions.map(({ file, line, rule, message }) => printable(`- ${file}:${line} (${rule}): ${message}`));
