import { likeness, wordsOf } from '../../text/likeness.js';
import { printable } from '../../text/printable.js';
import { type Dispute, type Position, worstRemark } from './conflicts.js';
import type { Omission } from './omissions.js';

/** A second remark on a line with at least this likeness only repeats the first. */
const SAME_REMARK = 0.35;

function withAuthors([first, ...others]: Position): string {
  const by = ({ agent, confidence }: Position[0]) => `${agent}, ${Math.round(confidence * 100)}% sure`;
  const repeats = others.filter(({ message }) => likeness(wordsOf(message), wordsOf(first.message)) >= SAME_REMARK);
  const more = others
    .filter((other) => !repeats.includes(other))
    .map((other) => ` Also: ${other.message} (${by(other)})`);
  return `${first.message} (${[first, ...repeats].map(by).join('; ')})${more.join('')}`;
}

export const placeOf = ({ positions }: Dispute): string => `${positions[0]?.[0].file}:${positions[0]?.[0].line}`;

export const describePosition = (position: Position): string => `${position[0].advice}: ${withAuthors(position)}`;

/** One list item for each dispute. A `keep` that nobody contradicts is left out. */
export function describeDisputes(disputes: readonly Dispute[]): string[] {
  return disputes.flatMap((dispute) => {
    const { positions, ruling } = dispute;
    if (!ruling) {
      const sides = positions.map((position) => `  - ${describePosition(position)}`);
      return [`- **undecided** ${placeOf(dispute)}`, ...sides].join('\n');
    }
    const { winner, because } = ruling;
    const isKept = winner[0].advice === 'keep';
    if (isKept && positions.length === 1) return [];
    const overruled = positions
      .filter((position) => position !== winner)
      .map((position) => `  - Overruled, as ${because}: ${describePosition(position)}`);
    const worst = worstRemark(winner);
    const grade = isKept ? 'keep as it is' : `${worst.severity}, ${worst.topic}`;
    const claims = [
      ...new Set(winner.flatMap(({ restsOn }) => (restsOn ? `  - It rests on ${printable(restsOn)}` : []))),
    ];
    return [
      [`- **${grade}** ${winner[0].file}:${winner[0].line}: ${withAuthors(winner)}`, ...claims, ...overruled].join(
        '\n',
      ),
    ];
  });
}

export const describeOmissions = (omissions: readonly Omission[]): string[] =>
  omissions.map(({ file, line, rule, message }) => printable(`- ${file}:${line} (${rule}): ${message}`));
