import { failureOf } from '../../claims/stale.js';
import { isGlob } from '../../repo/paths.js';
import type { Finding, FindingSource } from './finding.js';
import { explainOnce, sentenceFor } from './stale-anchors.js';

/** The anchor that checks one pattern of a scope. A plain folder loses its `/**`, so that a rename of the folder can be followed. */
export function anchorOfScope(pattern: string): { path: string } {
  const folder = pattern.replace(/\/\*\*$/, '');
  return { path: isGlob(folder) ? pattern : folder };
}

export const staleScopes: FindingSource = {
  rules: { 'stale-scope': "A part of an agent's scope matches no file." },
  find: ({ repo, agents, base }) =>
    agents.flatMap((agent) => {
      if (agent.state !== 'present') return [];
      const lines = agent.text.split('\n');
      return agent.record.scope.flatMap((pattern): Finding[] => {
        const line = lines.findIndex((text) => text.includes(`\`${pattern}\``)) + 1;
        const anchor = anchorOfScope(pattern);
        const reason = line === 0 || pattern.startsWith('!') ? undefined : failureOf(repo, anchor);
        if (reason === undefined) return [];
        const explanation = explainOnce(repo, { anchor, reason });
        return [
          {
            file: agent.file,
            line,
            rule: 'stale-scope',
            severity: 'warning',
            message: `The scope ${pattern} matches no file: ${sentenceFor(explanation)}`,
            fix: 'Run /agent-team-creator:refresh to move the scope or retire the agent.',
            ...(explanation.commit && { commit: explanation.commit }),
            ...(base && { preexisting: failureOf(base, anchor) !== undefined }),
          },
        ];
      });
    }),
};
