import { describeUnmatched } from '../../repo/exclude.js';
import { settingsFiles } from '../../repo/settings.js';
import type { Finding, FindingSource } from './finding.js';

export const unusedSettings: FindingSource = {
  rules: { 'unused-setting': 'An exclude pattern matches no file, or a second settings file is not read.' },
  find({ repo }) {
    const [file, unread] = settingsFiles(repo.root);
    if (file === undefined) return [];
    const warning = { rule: 'unused-setting', severity: 'warning' } as const;
    const lines = repo.read(file)?.split('\n') ?? [];
    const findings = repo.unmatchedExcludes().map(
      (pattern): Finding => ({
        ...warning,
        file,
        line: Math.max(1, lines.findIndex((line) => line.includes(pattern)) + 1),
        message: describeUnmatched(pattern),
        fix: 'Mend its spelling and letter case, or delete it.',
      }),
    );
    if (unread === undefined) return findings;
    const message = `It is not read, as there is also ${file}.`;
    return [
      ...findings,
      { ...warning, file: unread, line: 1, message, fix: 'Move its settings there, and delete it.' },
    ];
  },
};
