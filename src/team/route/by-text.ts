import { codeSpans } from '../../claims/mentions.js';
import type { Commit } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import { stemsIn } from '../../text/search-words.js';
import { type Match, pathsNamed, routeFiles } from './by-files.js';
import { type Routable, splitDescription } from './members.js';
import { learnVocabulary } from './vocabulary.js';

export const MAX_TEXT_CHARACTERS = 20_000;

/** What one word is worth, by where it was found. A word that several agents have is shared between them. */
const WORTH = { path: 4, domain: 1.5, vocabulary: 1.2, description: 0.6, prompt: 0.3, elsewhere: 0.5 };
/** Below this, nothing fits. */
const ENOUGH = 0.28;
/** A runner-up is named when it has this much of the best score. */
const CLOSE = 0.6;

interface Sign {
  score: number;
  source: string;
  words: string[];
}

/** Learns the team's words once, and then routes any number of texts. */
export function textRouter<T extends Routable>(repo: Repo, members: readonly T[], commits: readonly Commit[]) {
  const areas = members.filter((member) => member.role === 'specialist' && member.scope.length > 0);
  // What no specialist covers has words of its own too, and they speak against every agent.
  const covered = areas.flatMap(({ scope }) => scope.filter((pattern) => !pattern.startsWith('!')));
  const elsewhere = { scope: ['**', ...covered.map((pattern) => `!${pattern}`)] };
  const vocabulary = learnVocabulary(repo, [...areas, elsewhere], commits);
  const project = prefixOf(members);
  const known = members.map((member) => ({
    member,
    domains: member.domains.map((domain) => ({ domain, stems: [...stemsIn(domain).keys()] })),
    description: stemsIn(`${member.name} ${splitDescription(member.description).wanted}`),
    prompt: stemsIn(
      codeSpans(member.body ?? '')
        .filter((span) => !span.includes('/'))
        .join(' '),
    ),
  }));

  function signsFor(own: (typeof known)[number], words: Map<string, string>): Sign[] {
    const sign = (source: string, worth: (stem: string) => number): Sign => {
      const hits = [...words].map(([stem, word]) => ({ word, score: worth(stem) })).filter(({ score }) => score > 0.05);
      const best = hits.sort((a, b) => b.score - a.score).map(({ word }) => word);
      return { source, words: best, score: hits.reduce((sum, { score }) => sum + score, 0) };
    };
    const shared = (part: 'description' | 'prompt') => (stem: string) =>
      own[part].has(stem) && stem !== project ? WORTH[part] / known.filter((other) => other[part].has(stem)).length : 0;
    const domains = own.domains.filter(({ stems }) => stems.length > 0 && stems.every((stem) => words.has(stem)));
    const holders = (domain: string) => known.filter((other) => other.member.domains.includes(domain)).length;
    return [
      {
        source: 'its domains have',
        words: domains.map(({ domain }) => domain),
        score: domains.reduce((sum, { domain }) => sum + WORTH.domain / holders(domain), 0),
      },
      sign('its area speaks of', (stem) => WORTH.vocabulary * vocabulary(stem, own.member)),
      sign('its description has', shared('description')),
      sign('its prompt has', shared('prompt')),
    ];
  }

  return (whole: string): Match<T>[] => {
    const text = whole.slice(0, MAX_TEXT_CHARACTERS);
    const words = stemsIn(text);
    const byPath = routeFiles(repo, members, pathsNamed(repo, text));
    const against = WORTH.elsewhere * [...words.keys()].reduce((sum, stem) => sum + vocabulary(stem, elsewhere), 0);
    const scored = known.map((own) => {
      const { member } = own;
      const held = byPath.find((match) => match.member === member);
      const signs = signsFor(own, words).filter(({ score }) => score > 0);
      const reasons = [
        ...(held ? [held.reason] : []),
        ...signs.map(
          ({ source, words }) =>
            `${source} ${words
              .slice(0, 3)
              .map((word) => `"${word}"`)
              .join(', ')}`,
        ),
      ];
      // A reviewer's description names every area. It comes first only when its kind of work is what is asked for.
      const isAsked =
        member.role === 'specialist' || [...stemsIn(ROLE_WORDS[member.role]).keys()].some((stem) => words.has(stem));
      const byWords = signs.reduce((sum, { score }) => sum + score, 0);
      const byFiles = held ? WORTH.path * Math.sqrt(held.files.length) : 0;
      const score =
        member.role === 'specialist' ? byFiles + byWords : isAsked ? byWords + WORTH.path : (byFiles + byWords) / 2;
      return {
        score,
        match: {
          member,
          files: held?.files ?? [],
          reason: reasons.slice(0, 2).join('; ') || `it is the ${member.role}`,
        },
      };
    });
    const best = Math.max(...scored.map(({ score }) => score));
    if (byPath.length === 0 && best < against) return [];
    return scored
      .filter(({ score }) => score >= Math.max(ENOUGH, best * CLOSE))
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
  };
}

const ROLE_WORDS = { reviewer: 'review audit', architect: 'architecture architect' };

/** The prefix of generated names is the project's name, which points to no one. */
function prefixOf(members: readonly Routable[]): string | undefined {
  const prefixes = members.map(({ name }) => (name.includes('-') ? [...stemsIn(name).keys()][0] : undefined));
  return prefixes.find((prefix, index) => prefixes.indexOf(prefix) !== index);
}
