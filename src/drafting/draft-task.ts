import { estimateTokenCount } from 'tokenx';
import * as z from 'zod';
import type { Citable } from '../claims/anchors/kind.js';
import { claimsOf, mapClaims } from '../claims/claim.js';
import { draftClaimSchema, draftSectionSchema, oneLine, type Profile } from '../claims/draft.js';
import { admitSections, sectionsFrom } from '../claims/sections.js';
import { PLUGIN } from '../run/protocol.js';
import { conform } from '../run/reply.js';
import type { Task } from '../run/task.js';
import type { Fact } from '../scan/facts.js';
import { bodyLines, MAX_BODY_LINES } from '../targets/claude/render/agent.js';
import { wordsOf } from '../text/likeness.js';
import { privateDataIn, redact } from '../text/secrets.js';
import { agentBrief } from './briefs/agent-brief.js';
import type { Material } from './briefs/overview.js';
import { type ClaimReview, claimReviewSchema, judgementOf, judgeVerdicts } from './verdicts.js';

export const citableFor = ({ scan, sources }: Material, { scope }: Profile): Citable => ({
  facts: () => scan.facts,
  sources: sources.map(({ id }) => id),
  scope,
});

/** A claim may be just `{fact: id}`, which stands for that fact's own sentence and anchors. */
function replySchema(facts: Fact[]) {
  const expand = (claim: unknown, context: z.RefinementCtx) => {
    const { fact: id, text } = (claim ?? {}) as { fact?: unknown; text?: unknown };
    if (id === undefined || text !== undefined) return claim;
    const fact = facts.find((candidate) => candidate.id === id && candidate.anchors.length > 0);
    if (!fact) context.addIssue(`the brief has no checked fact with the id ${JSON.stringify(id)}`);
    return fact;
  };
  const claims = z.array(z.preprocess(expand, draftClaimSchema)).max(60);
  return z.object({
    sections: z.array(draftSectionSchema.extend({ claims })).max(12),
    bugs: z.array(oneLine(500)).max(8).optional(),
  });
}

/** The share of a claim's words that must be the user's, for it to count as stated by them. */
const OWN_WORDS = 0.75;

export function isSaid(text: string, said = ''): boolean {
  const plain = (words: string) => wordsOf(words.replaceAll('`', ' '));
  const [own, theirs] = [[...plain(text)], plain(said)];
  return own.length > 0 && own.filter((word) => theirs.has(word)).length >= own.length * OWN_WORDS;
}

/** With the skeptic's cuts, this keeps an edit that touches two specialists' files under 1,500 tokens. */
const MAX_SPECIALIST_TOKENS = 800;

export function draftTask(material: Material, profile: Profile, remarks: string[]): Task<ClaimReview> {
  const { repo, scan } = material;
  const citable = citableFor(material, profile);
  return {
    id: `draft-${profile.name}`,
    agent: `${PLUGIN}:agent-drafter`,
    title: `Draft ${profile.name}`,
    rounds: 3,
    resultSchema: claimReviewSchema,
    brief: () => agentBrief(material, profile, remarks),
    judge(reply, soFar) {
      if (soFar && !('sections' in (reply as object))) return judgeVerdicts(repo, reply, soFar, citable);
      const parsed = conform(replySchema(scan.facts), reply);
      if (!parsed.ok) return parsed;
      const leak = privateDataIn(parsed.value.sections.map(({ title }) => title).join('\n'), repo.root);
      if (leak) return { errors: [`A title holds ${leak}.`] };
      const isMined = (text: string) => scan.facts.some((fact) => fact.anchors.length > 0 && fact.text === text);
      const drafted = sectionsFrom(parsed.value.sections, (text, anchors) =>
        isMined(text) ? 'checked' : anchors.length === 0 && isSaid(text, material.said) ? 'stated' : 'inferred',
      );
      const { sections, refused } = admitSections(repo, drafted, citable);
      const admitted = claimsOf(sections);
      const review: ClaimReview = {
        sections: mapClaims(drafted, (claim) => admitted.find(({ id }) => id === claim.id) ?? claim),
        open: Object.fromEntries(refused.map(({ id, reason }) => [id, reason])),
        dropped: [],
        bugs: parsed.value.bugs?.map((bug) => redact(bug, repo.root)),
      };
      const excess = bodyLines({ ...profile, sections: drafted }) - MAX_BODY_LINES;
      if (excess > 0)
        return { result: review, errors: [`The agent is ${excess} lines too long. Leave out its weakest claims.`] };
      const tokens = estimateTokenCount(
        claimsOf(drafted)
          .map(({ text }) => text)
          .join('\n'),
      );
      if (profile.role === 'specialist' && tokens > MAX_SPECIALIST_TOKENS) {
        const error = `The claims come to about ${tokens} tokens, and every edit in the scope pays for them. Leave out the weakest, to get under ${MAX_SPECIALIST_TOKENS}.`;
        return { result: review, errors: [error] };
      }
      return judgementOf(review);
    },
  };
}
