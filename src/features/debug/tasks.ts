import * as z from 'zod';
import { settleCitations } from '../../claims/citation.js';
import { oneLine } from '../../claims/draft.js';
import { nameOf } from '../../repo/paths.js';
import type { Repo } from '../../repo/repo.js';
import { type BriefSection, composeBrief, splitIntoItems } from '../../run/briefs/compose.js';
import { logOf } from '../../run/briefs/diffs.js';
import { excerpt, mayShow, showable } from '../../run/briefs/excerpts.js';
import { CITING, type Consultant, consulting, INVESTIGATOR } from '../../run/consult.js';
import { ASK_FOR_LESSON, notesOn } from '../../run/lessons.js';
import { conform } from '../../run/reply.js';
import type { Task } from '../../run/task.js';
import { ownFiles } from '../../scan/own-code.js';
import { pathsNamed } from '../../team/route/by-files.js';
import { countSharedStems, stemsIn } from '../../text/search-words.js';
import {
  type Diagnosis,
  describeCitation,
  diagnosisSchema,
  type Investigation,
  notedCitationSchema,
} from './report.js';

const BRIEF_CHARACTERS = 40_000;
const EXCERPT_CHARACTERS = 2000;

const opinionSchema = z.object({
  found: oneLine(1500),
  evidence: z.array(notedCitationSchema).max(8).default([]),
  leadsTo: z.array(oneLine(300)).max(5).default([]),
});

type Opinion = z.infer<typeof opinionSchema>;

type Consulted = Investigation['consulted'];

const CITATION = '{"file": "src/a.ts", "line": 12, "quote": "retries = 0", "note": "what this line shows"}';

function sharedParts(symptom: string, consulted: Consulted): BriefSection[] {
  const findings = consulted.flatMap(({ name, found, evidence }) => [
    `- ${name}: ${found}`,
    ...evidence.map((each) => `  - ${describeCitation(each)}`),
  ]);
  return [
    { heading: 'The symptom', weight: 6, items: splitIntoItems(symptom) },
    { heading: "What the project's agents found", weight: 4, items: findings },
  ];
}

export function opinionTask(
  id: string,
  repo: Repo,
  consultant: Consultant,
  symptom: string,
  earlier: Consulted,
): Task<Opinion> {
  const { agent, rounds, manner } = consulting(consultant);
  return {
    id,
    agent,
    title: `Consult ${consultant.name}`,
    rounds,
    resultSchema: opinionSchema,
    brief: () =>
      composeBrief(repo.root, BRIEF_CHARACTERS, {
        title: 'A fault to look into',
        opening: `Find what in your area causes this fault, or show that your area is sound. ${manner}`,
        parts: sharedParts(symptom, earlier),
        closing: `Reply with one JSON object and nothing else:\n\n{"found": "what you found, and how sure you are", "evidence": [${CITATION}], "leadsTo": []}\n\nleadsTo names files outside your area from which the bad data comes, if that is where the trail goes. ${CITING}`,
      }),
    judge(reply) {
      const parsed = conform(opinionSchema, reply);
      if (!parsed.ok) return parsed;
      const { held, faults } = settleCitations(repo, parsed.value.evidence);
      return { result: { ...parsed.value, evidence: held }, errors: faults };
    },
  };
}

export function diagnosisTask(repo: Repo, symptom: string, consulted: Consulted): Task<Diagnosis> {
  const { agent, rounds, manner } = consulting(INVESTIGATOR);
  return {
    id: 'diagnose',
    agent,
    title: 'Find the root cause',
    rounds,
    resultSchema: diagnosisSchema,
    brief() {
      const named = pathsNamed(repo, symptom)
        .filter((path) => mayShow(repo, path))
        .slice(0, 8);
      const places = [
        ...named.map((file) => ({ file, line: lineNamed(symptom, file) })),
        ...consulted.flatMap(({ evidence }) => evidence),
      ];
      const code = places.map(({ file, line }) =>
        excerpt(file, showable(repo, file) ?? '', { from: line - 10, to: line + 14 }, EXCERPT_CHARACTERS),
      );
      return composeBrief(repo.root, BRIEF_CHARACTERS, {
        title: 'A fault to explain',
        opening: `Find the root cause of this fault: the line that is wrong, not the one where it shows. ${manner}`,
        parts: [
          ...sharedParts(symptom, consulted),
          { heading: 'The code that is named or cited', weight: 8, items: [...new Set(code)] },
          {
            heading: 'Recent commits to it',
            weight: 1,
            items: [...new Set(places.slice(0, 6).flatMap(({ file }) => logOf(repo, file, 3)))],
          },
          notesOn(
            repo,
            places.map(({ file }) => file),
          ),
          { heading: 'Files, those with the words of the symptom first', weight: 2, items: likelyFiles(repo, symptom) },
        ],
        closing: `Reply with one JSON object: requests, or this.\n\n{"title": "the fault, as a ticket would name it", "summary": "two sentences", "cause": "the chain from the wrong line to the symptom", "confidence": "high", "evidence": [${CITATION}], "impact": "who is hit, and when", "fixes": {"quick": "the least that stops the harm", "proper": "what removes the cause", "comprehensive": "what keeps its kind from returning"}}\n\nconfidence is high, medium or low. Name a file and line only in evidence. ${CITING} ${ASK_FOR_LESSON}`,
      });
    },
    judge(reply) {
      const parsed = conform(diagnosisSchema, reply);
      if (!parsed.ok) return parsed;
      const { held, faults } = settleCitations(repo, parsed.value.evidence);
      const isBare = held.length === 0 && parsed.value.confidence !== 'low';
      const errors =
        isBare && faults.length === 0 ? ['Cite the code that shows the cause, or give the confidence as low.'] : faults;
      return { result: { ...parsed.value, evidence: held, ...(isBare && { confidence: 'low' as const }) }, errors };
    },
  };
}

/** The line that a trace gives for a file, in the forms `a.ts:12`, `a.py", line 12`, `A.cs:line 12` and `a.php(12)`. */
function lineNamed(symptom: string, file: string): number {
  const lines = symptom
    .split(nameOf(file))
    .slice(1)
    .map((after) => /^(?::|", line |:line |\()(\d+)/.exec(after)?.[1]);
  return Number(lines.find(Boolean) ?? 11);
}

function likelyFiles(repo: Repo, symptom: string): string[] {
  const words = stemsIn(symptom);
  return ownFiles(repo)
    .filter((path) => mayShow(repo, path))
    .map((path) => ({ path, shared: countSharedStems(path, words) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, 120)
    .map(({ path }) => `- ${path}`);
}
