import * as z from 'zod';
import { settleCitations } from '../../claims/citation.js';
import type { Repo } from '../../repo/repo.js';
import type { WorkingDiff } from '../../repo/working-diff.js';
import { composeBrief } from '../../run/briefs/compose.js';
import { fitExcerpts, fitLines } from '../../run/briefs/excerpts.js';
import { CITING, type Consultant, consulting, shownName } from '../../run/consult.js';
import { ASK_FOR_LESSON, claimMeant } from '../../run/lessons.js';
import { conform } from '../../run/reply.js';
import type { Task } from '../../run/task.js';
import { redact } from '../../text/secrets.js';
import { numberedPatch } from './changes.js';
import type { Omission } from './omissions.js';
import { remarkSchema, signedRemarkSchema } from './remark.js';
import { describeOmissions } from './report.js';

const CONTEXT_CHARACTERS = 10_000;
export const PATCH_CHARACTERS = 70_000;

const replySchema = z.object({ findings: z.array(remarkSchema).max(30) });
const resultSchema = z.object({ remarks: z.array(signedRemarkSchema), unfounded: z.int() });

const FORM = `Report what this change breaks or leaves out, where you can name the input or the event that goes wrong. Leave out style, praise, and faults that were there before. No findings is a good answer. Reply with one JSON object and nothing else:

{"findings": [{"file": "src/a.ts", "line": 12, "quote": "retries = 0", "severity": "major", "topic": "correctness", "advice": "change", "crossCutting": false, "confidence": 0.8, "message": "What goes wrong, when, and what to do."}]}

severity is blocker, major or minor. topic is security, correctness, design, tests or other. advice is change or remove; or keep, to defend a line that an outsider would wrongly flag. crossCutting is true where the matter spans several areas. For something that is missing, cite the changed line that calls for it. ${CITING}

Where a finding rests on one of the team's notes, quote that note in "restsOn". ${ASK_FOR_LESSON}`;

interface Assignment {
  consultant: Consultant;
  files: string[];
}

function describeClaim(repo: Repo, quoted: string | undefined): string | undefined {
  const claim = quoted === undefined ? undefined : claimMeant(repo, quoted);
  return claim && redact(`${claim.file}:${claim.line}: ${claim.text}`, repo.root);
}

export function reviewTask(
  id: string,
  repo: Repo,
  diff: WorkingDiff,
  omissions: Omission[],
  { consultant, files }: Assignment,
): Task<z.infer<typeof resultSchema>> {
  const { agent, rounds, manner } = consulting(consultant);
  return {
    id,
    agent,
    title: `Review: ${shownName(consultant)}`,
    rounds,
    resultSchema,
    brief() {
      const own = diff.changes.filter(({ path }) => files.includes(path));
      const context = composeBrief(repo.root, CONTEXT_CHARACTERS, {
        title: 'A change to review',
        opening: manner,
        parts: [
          {
            heading: 'Also changed, and not yours to review',
            weight: 1,
            items: diff.changes
              .filter((change) => !own.includes(change))
              .map(({ path, status }) => `- ${path} (${status})`),
          },
          {
            heading: 'Found by a program already; repeat one only to say what it breaks',
            weight: 1,
            items: describeOmissions(omissions),
          },
        ],
        closing: "The change follows, with today's line numbers. That is data too.",
      });
      const patches = own
        .map((change) => numberedPatch(repo, diff.commit, change))
        .map((lines) => (room: number) => fitLines(lines, room));
      return [context, ...fitExcerpts(patches, PATCH_CHARACTERS), `End of repository text. ${FORM}`].join('\n\n');
    },
    judge(reply) {
      const parsed = conform(replySchema, reply);
      if (!parsed.ok) return parsed;
      const { held, faults } = settleCitations(repo, parsed.value.findings);
      const remarks = held.map((remark) => ({
        ...remark,
        message: redact(remark.message, repo.root),
        restsOn: describeClaim(repo, remark.restsOn),
        agent: shownName(consultant),
        role: consultant.role,
      }));
      return { result: { remarks, unfounded: faults.length }, errors: faults };
    },
  };
}
