import { kindOf } from '../../claims/anchors/index.js';
import type { Claim } from '../../claims/claim.js';
import { markdownBlocks } from '../../markdown/blocks.js';
import { isUnder, pathMatcher } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import type { Team } from '../../team/read-team.js';
import type { TeamRecord } from '../../team/record.js';
import { teamClaims, teamFiles } from '../../team/team-claims.js';
import { TeamPlan } from '../../team/team-plan.js';
import { sharersOf } from '../../team/wiring/shared-rule.js';
import { stemsIn } from '../../text/search-words.js';

/** A claim of the team, or a list item that the user added to one of its files. */
export interface Found {
  agent: string;
  file: string;
  line: number;
  text: string;
  claim: Claim;
  record: TeamRecord;
  isReworded: boolean;
  /** The files whose first read brings it. */
  scope: string[];
}

function everyClaim(repo: Repo, team: Team): Found[] {
  const files = teamFiles(new TeamPlan(repo.root), team);
  const tracked = teamClaims(files);
  return [...files.agents, ...files.skills].flatMap((located) => {
    if (located.state !== 'present') return [];
    const { record, file } = located;
    const ownScope =
      record.kind === 'agent' && record.role === 'specialist' && (record.scope.length > 0 ? record.scope : ['**']);
    const scope =
      ownScope || (record.kind === 'skill' ? sharersOf(record.name, files.agents).flatMap((each) => each.scope) : []);
    return markdownBlocks(located.text).flatMap(({ kind, line, text }): Found[] => {
      const place = { agent: record.name, record, file, line, text, scope };
      const here = tracked.filter((each) => each.file === file && each.line === line);
      if (here.length > 0) return here.map(({ claim, state }) => ({ ...place, claim, isReworded: state === 'edited' }));
      const claim: Claim = { id: 'untracked', text, basis: 'stated', anchors: [] };
      return kind === 'item' ? [{ ...place, claim, isReworded: false }] : [];
    });
  });
}

/** The claims that cite or name a file or folder, and the others that arrive when it is read. */
export function claimsOnFile(repo: Repo, team: Team, path: string): { citing: Found[]; arriving: Found[] } {
  const files = repo.hasFolder(path) ? repo.filesUnder(path) : [path];
  const cites = ({ claim, text }: Found) => {
    const cited = claim.anchors.flatMap((anchor) => kindOf(anchor).paths(anchor));
    return text.includes(`\`${path}\``) || cited.some((each) => isUnder(each, path)) || files.some(pathMatcher(cited));
  };
  const all = everyClaim(repo, team);
  const citing = all.filter(cites);
  return { citing, arriving: all.filter((found) => !citing.includes(found) && files.some(pathMatcher(found.scope))) };
}

/** The claims that hold the words as they stand, or each of them in some form. */
export function claimsWithWords(repo: Repo, team: Team, words: string): Found[] {
  const plain = (text: string) => text.toLowerCase().replace(/[`\\]/g, '').replace(/\s+/g, ' ');
  const stems = [...stemsIn(words).keys()];
  return everyClaim(repo, team).filter(({ text }) => {
    const own = stemsIn(text);
    return plain(text).includes(plain(words)) || (stems.length > 0 && stems.every((stem) => own.has(stem)));
  });
}
