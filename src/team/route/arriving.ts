import { estimateTokenCount } from 'tokenx';
import { bodyOf } from '../../markdown/blocks.js';
import type { Commit } from '../../repo/history.js';
import { pathMatcher } from '../../repo/paths.js';
import { wiringPath } from '../../targets/claude/render/wiring.js';
import { counted } from '../../text/wording.js';
import type { Team } from '../read-team.js';
import type { TeamFiles } from '../team-claims.js';
import { sharersOf } from '../wiring/shared-rule.js';
import { hasPaths } from '../wiring/wiring-files.js';
import { recentCommits } from './coverage.js';

/** What a typical edit should bring at most. */
export const TOKEN_BUDGET = 1500;

/** The text that arrives when a file in `scope` is first read: a rule, and the agent that it imports. */
export interface Arrival {
  /** The file of the agent or the shared skill. */
  file: string;
  scope: string[];
  tokens: number;
}

export function arrivalsOf(team: Team, { agents, skills }: TeamFiles): Arrival[] {
  return [...agents, ...skills].flatMap((located) => {
    const { record } = located;
    const place = record.wiring?.find(({ kind }) => kind === 'rule');
    const rule = place && team.assets.rules.find(({ file }) => file === wiringPath(place));
    if (!rule || located.state !== 'present') return [];
    const { file, text } = located;
    if (record.kind === 'skill')
      return {
        file,
        scope: sharersOf(record.name, agents).flatMap(({ scope }) => scope),
        tokens: estimateTokenCount(bodyOf(rule.text)),
      };
    const scope = record.scope.length > 0 ? record.scope : ['.'];
    return hasPaths(text) ? { file, scope, tokens: estimateTokenCount(bodyOf(rule.text) + bodyOf(text)) } : [];
  });
}

export interface EditCost {
  /** How many edits the figures are of, and whether those are recent commits or, for want of any, single files. */
  count: number;
  of: 'commit' | 'file';
  median: number;
  most: number;
}

/** The tokens that an edit brings, among the edits that bring any. Undefined when none would. */
export function editCost(
  arrivals: Arrival[],
  history: readonly Commit[],
  files: readonly string[],
): EditCost | undefined {
  const matchers = arrivals.map(({ scope, tokens }) => ({ covers: pathMatcher(scope), tokens }));
  const costsOf = (edits: string[][]) =>
    edits
      .map((paths) => matchers.reduce((sum, { covers, tokens }) => sum + (paths.some(covers) ? tokens : 0), 0))
      .filter((tokens) => tokens > 0)
      .sort((a, b) => a - b);
  const ofCommits = costsOf(recentCommits(history).map(({ changes }) => changes.map(({ path }) => path)));
  const costs = ofCommits.length > 0 ? ofCommits : costsOf(files.map((file) => [file]));
  const [median, most] = [costs[costs.length >> 1], costs.at(-1)];
  if (median === undefined || most === undefined) return undefined;
  return { count: costs.length, of: ofCommits.length > 0 ? 'commit' : 'file', median, most };
}

export function describeEditCost({ count, of, median, most }: EditCost): string {
  const edits = counted(count, of === 'commit' ? 'recent commit' : 'file');
  const figure = `A typical edit brings about ${median} tokens of claims, and the largest ${most}, going by ${edits} in the specialists' scopes.`;
  return median > TOKEN_BUDGET ? `${figure} To stay under ${TOKEN_BUDGET}, delete the weakest claims.` : figure;
}
