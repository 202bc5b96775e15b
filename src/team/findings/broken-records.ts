import { GENERATOR, recordPath } from '../../repo/layout.js';
import type { Finding, FindingSource, Subject } from './finding.js';

/** A problem gives the cause in its first sentence, and then the way to recover. */
function unusable(file: string, rule: string, problem: string): Finding {
  const [, cause = problem, fix = 'Restore it from git.'] = /^(.*?\.) ([A-Z].*)$/s.exec(problem) ?? [];
  return { file, line: 1, rule, severity: 'error', message: `${cause} Its claims were not checked. ${fix}`, fix };
}

function withoutRecord({ team, agents }: Subject): Finding[] {
  const tracked = new Set(agents.flatMap((agent) => ('file' in agent ? [agent.file] : [])));
  const recorded = new Set([...team.records, ...team.broken].map(({ name }) => name));
  return team.assets.agents.flatMap(({ origin, file, frontMatter, text }): Finding[] => {
    const name = String(frontMatter.name);
    if (origin !== 'project' || frontMatter.generated_by !== GENERATOR) return [];
    if (tracked.has(file) || recorded.has(name)) return [];
    const line = text.split('\n').findIndex((each) => each.startsWith('generated_by')) + 1 || 1;
    const message = `${recordPath(name)} is missing, so this agent's claims were not checked.`;
    const fix =
      'Restore the record from git and commit it, or delete the generated_by line to keep the agent as your own.';
    return [{ file, line, rule: 'missing-record', severity: 'warning', message, fix }];
  });
}

export const brokenRecords: FindingSource = {
  rules: {
    'broken-record': 'A record is damaged, has a merge conflict, or is from a newer release.',
    'unreadable-agent': 'The file of a generated agent is empty, has a merge conflict, or cannot be read.',
    'missing-record': 'A generated agent has no record.',
  },
  find: (subject) => [
    ...subject.team.broken.map(({ file, problem }) => unusable(file, 'broken-record', problem)),
    ...[...subject.agents, ...subject.skills].flatMap((agent) =>
      agent.state === 'unreadable' ? [unusable(agent.file, 'unreadable-agent', agent.problem)] : [],
    ),
    ...withoutRecord(subject),
  ],
};
