import type { Claim } from '../../claims/claim.js';
import { blobIdOf, type FileVersion, readBlobs, versionsIn } from '../../repo/blobs.js';
import { RECORDS_FOLDER, recordPath } from '../../repo/layout.js';
import type { Repo } from '../../repo/repo.js';
import { sectionsSchema, serialiseRecord, type TeamRecord } from '../record.js';

export interface RecordedClaim {
  claim: Claim;
  record: TeamRecord;
}

/**
 * The commit that last wrote each claim into its record. It stands in for a confirmation that the record does not have.
 * A claim that is not committed has none.
 */
export function confirmingCommits(repo: Repo, claims: readonly RecordedClaim[]): Map<Claim, string> {
  const commits = new Map<Claim, string>();
  if (claims.length === 0 || !repo.isGit) return commits;
  // Most claims were written when their agent was last generated, so older history is read only for the others.
  const [oldest = ''] = claims.map(({ record }) => record.generatedAt).sort();
  const since = /^\d{4}-\d\d-\d\d$/.test(oldest) ? `${oldest}T00:00:00+1400` : undefined;
  for (const limit of new Set([since, undefined])) {
    const open = claims.filter(({ claim }) => !commits.has(claim));
    if (open.length === 0) break;
    const versions = versionsIn(repo, RECORDS_FOLDER, limit);
    for (const [claim, commit] of writers(repo, open, versions)) commits.set(claim, commit);
  }
  return commits;
}

function writers(repo: Repo, claims: readonly RecordedClaim[], versions: FileVersion[]): Array<[Claim, string]> {
  const records = [...new Set(claims.map(({ record }) => record))];
  const versionsOf = new Map(
    records.map((record) => [record, versions.filter(({ path }) => path === recordPath(record.name))]),
  );
  const isAsAdded = (record: TeamRecord) => {
    const [newest] = versionsOf.get(record) ?? [];
    return newest !== undefined && newest.before === undefined && newest.after === blobIdOf(serialiseRecord(record));
  };
  const asAdded = new Set(records.filter(isAsAdded));
  const rewritten = records.flatMap((record) => (asAdded.has(record) ? [] : (versionsOf.get(record) ?? [])));
  const texts = readBlobs(
    repo,
    rewritten.flatMap(({ before, after }) => (before ? [before, after] : [after])),
  );
  const keys = new Map([...texts].map(([blob, text]) => [blob, claimKeysIn(text)]));
  return claims.flatMap(({ claim, record }): Array<[Claim, string]> => {
    const key = keyOf(claim);
    const wrote = ({ before, after }: FileVersion) =>
      asAdded.has(record) || (keys.get(after)?.has(key) && (!before || keys.get(before)?.has(key) === false));
    const version = versionsOf.get(record)?.find(wrote);
    return version ? [[claim, version.commit]] : [];
  });
}

/** Both sides have passed through the schema, which puts their keys in one order. */
const keyOf = ({ id, text, anchors, confirmed }: Claim): string => JSON.stringify([id, text, anchors, confirmed]);

function claimKeysIn(text: string): Set<string> {
  try {
    const { sections } = sectionsSchema.parse(JSON.parse(text), { jitless: true });
    return new Set(sections.flatMap(({ claims }) => claims.map(keyOf)));
  } catch {
    return new Set();
  }
}
