import { basename, join, relative } from 'node:path';
import * as z from 'zod';
import { settleCitation } from '../../claims/citation.js';
import { CannotRun } from '../../errors.js';
import { findArgumentFile, modifiedAt, readArgumentFile } from '../../repo/argument-file.js';
import { REPORTS_FOLDER } from '../../repo/layout.js';
import { normalisePath } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { listStored } from '../../repo/stored.js';
import { pathsNamed } from '../../team/route/by-files.js';
import { type BugReport, type Rejection, readReport, reportSchema } from './report.js';

const OLD_AFTER_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_CITATIONS = 50;
/** `path:line`, and the quote that may follow it. */
const CITATION = /`([^\s`:]{1,300}\.\w{1,10}):(\d{1,7})(?:[-:]\d{1,7})?`(?: (`{1,5}) ?(.{1,300}?) ?\3(?!`))?/g;

/** `file` is relative to the project, or only a name when the report lies outside it. */
export const loadedReportSchema = reportSchema.extend({ file: z.string() });

export type LoadedReport = z.infer<typeof loadedReportSchema>;

/** The named report, or the newest. A rejection's `fault` is a whole message. */
export function loadReport(repo: Repo, named?: string): LoadedReport | Rejection {
  const { root } = repo;
  const given = named || newestReport(root);
  const sought = named ? given : join(root, given);
  const report = readReport(readArgumentFile(root, sought, given), root);
  if ('fault' in report) return { ...report, fault: `${given} ${report.fault}` };
  const real = findArgumentFile(root, sought) ?? sought;
  const days = Math.floor((Date.now() - (Date.parse(report.date ?? '') || writtenAt(real))) / DAY_MS);
  const warnings = [
    ...report.warnings,
    ...(days > OLD_AFTER_DAYS ? [`It is ${days} days old, so the code may have moved on.`] : []),
    ...failedCitations(repo, report).map((fault) => `A citation no longer holds: ${fault}.`),
  ];
  return { ...report, warnings, file: normalisePath(relative(root, real)) ?? basename(real) };
}

/** When a report was written. A date in its name is preferred, since a clone gives every file the same time. */
function writtenAt(file: string): number {
  const [, day, hour = '00', minute = '00'] = /(\d{4}-\d\d-\d\d)(?:-(\d\d)(\d\d))?/.exec(basename(file)) ?? [];
  return (day && Date.parse(`${day}T${hour}:${minute}`)) || modifiedAt(file);
}

function newestReport(root: string): string {
  const newest = listStored(root, REPORTS_FOLDER)
    .filter((path) => /\.md$/i.test(path))
    .map((path) => ({ path, stem: path.slice(0, -3), time: writtenAt(join(root, path)) }))
    .sort((a, b) => a.time - b.time || a.stem.localeCompare(b.stem, 'en', { numeric: true }))
    .at(-1);
  if (newest) return newest.path;
  throw new CannotRun(
    `${REPORTS_FOLDER} holds no report.`,
    'Name a report file, or write one with /agent-team-creator:debug.',
  );
}

export function citationsIn({ summary, cause, solutions }: BugReport) {
  return [...[cause, summary, solutions].join('\n').matchAll(CITATION)]
    .slice(0, MAX_CITATIONS)
    .map(([, file = '', line, , quote]) => ({ file, line: Number(line), quote }));
}

function failedCitations(repo: Repo, report: BugReport): string[] {
  const faults = citationsIn(report).flatMap(({ file: named, line, quote }) => {
    const [file, namesake] = pathsNamed(repo, named);
    // A bare name may be a host with its port, and a path from elsewhere a frame of a library.
    const isOurs = named.includes('/') && !/^[~/]|node_modules|site-packages/.test(named) && !repo.whyUnseen(named);
    if (file === undefined) return isOurs ? [`${named} is not in the project`] : [];
    const text = namesake ? undefined : repo.read(file);
    if (text === undefined) return [];
    if (quote === undefined) return line > text.trimEnd().split('\n').length ? [`${file} has no line ${line}`] : [];
    const settled = settleCitation(repo, { file, line, quote });
    return typeof settled === 'string' ? [settled] : [];
  });
  return [...new Set(faults)].slice(0, 5);
}
