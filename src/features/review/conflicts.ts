import { byCodeUnit } from '../../repo/paths.js';
import type { Settings } from '../../repo/settings-schema.js';
import { type Remark, SEVERITIES } from './remark.js';

type Policy = NonNullable<Settings['review']>;

/** Remarks on one place that say the same, the surest first. */
export type Position = [Remark, ...Remark[]];

export interface Dispute {
  positions: Position[];
  /** Undefined when only the user can decide. */
  ruling?: { winner: Position; because: string };
}

const SAME_PLACE_LINES = 2;
const DEFAULT_ORDER: NonNullable<Policy['order']> = ['security', 'architect', 'confidence'];
const DEFAULT_UNSURE_BELOW = 0.6;

const rankOf = ({ severity }: Remark): number => SEVERITIES.indexOf(severity);
export const worstRemark = (remarks: Position): Remark => remarks.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));

/** Groups the remarks of all agents by place, worst first. Only different agents can disagree, and only by giving different advice. */
export function mergeRemarks(remarks: readonly Remark[], policy: Policy = {}): Dispute[] {
  const places: Position[] = [];
  const sorted = remarks.toSorted(
    (a, b) => b.confidence - a.confidence || byCodeUnit(JSON.stringify(a), JSON.stringify(b)),
  );
  for (const remark of sorted) {
    const isHere = (place: Position) =>
      place.every(
        ({ file, line, agent }) =>
          file === remark.file && Math.abs(line - remark.line) <= SAME_PLACE_LINES && agent !== remark.agent,
      );
    const place = places.find(isHere);
    if (place) place.push(remark);
    else places.push([remark]);
  }
  const worst = (place: Position) => rankOf(worstRemark(place));
  return places
    .sort((a, b) => worst(a) - worst(b) || byCodeUnit(a[0].file, b[0].file) || a[0].line - b[0].line)
    .map((place) => {
      const positions = [...new Set(place.map(({ advice }) => advice))].map(
        (advice) => place.filter((remark) => remark.advice === advice) as Position,
      );
      return { positions, ruling: decide(positions, policy) };
    });
}

/** Applies the policy's tests in turn. Each that separates the remaining positions drops those that fail it. */
function decide(positions: Position[], policy: Policy): Dispute['ruling'] {
  const surest = (position: Position) => position[0].confidence;
  const having = (test: (remark: Remark) => boolean) => (left: Position[]) =>
    left.filter((position) => position.some(test));
  const isCrossCutting = positions.flat().some(({ crossCutting }) => crossCutting);
  const tests = {
    security: { because: 'security comes first', narrow: having(({ topic }) => topic === 'security') },
    architect: {
      because: 'an architect decides a cross-cutting matter',
      narrow: having(({ role }) => role === 'architect' && isCrossCutting),
    },
    confidence: {
      because: 'it is the more confident',
      narrow: (left: Position[]) =>
        left.filter(
          (position) => surest(position) === Math.max(...left.map(surest), policy.unsureBelow ?? DEFAULT_UNSURE_BELOW),
        ),
    },
  };
  const preferred = (policy.prefer ?? []).map((name) => ({
    because: `the settings prefer ${name}`,
    narrow: having(({ agent }) => agent === name),
  }));
  let left = positions;
  let because = '';
  for (const test of [...preferred, ...(policy.order ?? DEFAULT_ORDER).map((name) => tests[name])]) {
    const narrowed = test.narrow(left);
    if (narrowed.length === 0 || narrowed.length === left.length) continue;
    left = narrowed;
    because = test.because;
  }
  return left.length === 1 ? { winner: left[0] as Position, because } : undefined;
}
