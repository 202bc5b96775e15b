import { codeSpans } from '../../claims/mentions.js';
import { type Commit, loadHistory } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import { countSharedStems, stemsIn } from '../../text/search-words.js';
import { type Match, pathsNamed, routeFiles } from './by-files.js';
import { type Member, splitDescription } from './members.js';
import { learnVocabulary } from './vocabulary.js';

const MAX_TEXT_CHARACTERS = 20_000;

/** The score of one word, by where it was found. A word that several agents have is shared between them. */
const POINTS = { path: 4, domain: 1.5, vocabulary: 1.2, description: 0.6, prompt: 0.3, elsewhere: 0.5 };
/** An agent with a lower score does not fit the text. */
const MIN_SCORE = 0.28;
/** A runner-up is named when it has this much of the best score. */
const RUNNER_UP_SHARE = 0.6;

interface Signal {
  score: number;
  source: string;
  words: string[];
}

/** The agents that fit a task or a symptom, the best first. */
export async function routeText(repo: Repo, members: readonly Member[], text: string) {
  return members.length === 0 ? [] : textRouter(repo, members, (await loadHistory(repo)).commits)(text);
}

/** Learns the team's words once, and then routes any number of texts. */
export function textRouter(repo: Repo, members: readonly Member[], commits: readonly Commit[]) {
  const areas = members.filter((member) => member.role === 'specialist' && member.scope.length > 0);
  // The code outside every scope is scored like an area. If it fits the text best, no agent is named.
  const covered = areas.flatMap(({ scope }) => scope.filter((pattern) => !pattern.startsWith('!')));
  const elsewhere = { scope: ['**', ...covered.map((pattern) => `!${pattern}`)] };
  const vocabulary = learnVocabulary(repo, [...areas, elsewhere], commits);
  const project = prefixOf(members);
  const known = members.map((member) => ({
    member,
    domains: member.domains.map((domain) => ({ domain, stems: [...stemsIn(domain).keys()] })),
    description: stemsIn(`${member.name} ${splitDescription(member.description).wanted}`),
    prompt: stemsIn(namesQuotedIn(member.agent.body).join(' ')),
  }));

  function signalsFor(own: (typeof known)[number], words: Map<string, string>): Signal[] {
    const signal = (source: string, points: (stem: string) => number): Signal => {
      const hits = [...words]
        .map(([stem, word]) => ({ word, score: points(stem) }))
        .filter(({ score }) => score > 0.05);
      const best = hits.sort((a, b) => b.score - a.score).map(({ word }) => word);
      return { source, words: best, score: hits.reduce((sum, { score }) => sum + score, 0) };
    };
    const shared = (part: 'description' | 'prompt') => (stem: string) =>
      own[part].has(stem) && stem !== project
        ? POINTS[part] / known.filter((other) => other[part].has(stem)).length
        : 0;
    const domains = own.domains.filter(({ stems }) => stems.length > 0 && stems.every((stem) => words.has(stem)));
    const holders = (domain: string) => known.filter((other) => other.member.domains.includes(domain)).length;
    return [
      {
        source: 'its domains have',
        words: domains.map(({ domain }) => domain),
        score: domains.reduce((sum, { domain }) => sum + POINTS.domain / holders(domain), 0),
      },
      signal('its area speaks of', (stem) => POINTS.vocabulary * vocabulary(stem, own.member)),
      signal('its description has', shared('description')),
      signal('its prompt has', shared('prompt')),
    ];
  }

  return (whole: string): Match[] => {
    const text = whole.slice(0, MAX_TEXT_CHARACTERS);
    const words = stemsIn(text);
    const byPath = routeFiles(repo, members, pathsNamed(repo, text));
    const against = POINTS.elsewhere * [...words.keys()].reduce((sum, stem) => sum + vocabulary(stem, elsewhere), 0);
    const scored = known.map((own) => {
      const { member } = own;
      const held = byPath.find((match) => match.member === member);
      const signals = signalsFor(own, words).filter(({ score }) => score > 0);
      const reasons = [...(held ? [held.reason] : []), ...signals.map(describeSignal)];
      const byWords = signals.reduce((sum, { score }) => sum + score, 0);
      const files = held?.files ?? [];
      let score = POINTS.path * Math.sqrt(files.length) + byWords;
      // A reviewer's description names every area, so it comes first only when the text asks for its kind of work.
      if (member.role !== 'specialist')
        score = countSharedStems(ROLE_WORDS[member.role], words) > 0 ? byWords + POINTS.path : score / 2;
      return { score, match: { member, files, reason: reasons.slice(0, 2).join('; ') || `it is the ${member.role}` } };
    });
    const best = Math.max(...scored.map(({ score }) => score));
    if (byPath.length === 0 && best < against) return [];
    return scored
      .filter(({ score }) => score >= Math.max(MIN_SCORE, best * RUNNER_UP_SHARE))
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
  };
}

const namesQuotedIn = (prompt: string): string[] => codeSpans(prompt).filter((span) => !span.includes('/'));

const describeSignal = ({ source, words }: Signal): string => `${source} "${words.slice(0, 3).join('", "')}"`;

const ROLE_WORDS = { reviewer: 'review audit', architect: 'architecture architect' };

/** The first word that several agents' names share. It is the project's name, and so says nothing about any one agent. */
function prefixOf(members: readonly Member[]): string | undefined {
  const prefixes = members.map(({ name }) => (name.includes('-') ? [...stemsIn(name).keys()][0] : undefined));
  return prefixes.find((prefix, index) => prefixes.indexOf(prefix) !== index);
}
