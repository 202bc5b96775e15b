import type { Repo } from '../../repo/repo.js';
import { redact } from '../../text/secrets.js';
import { textOf } from './mined-files.js';

const POLICY_FILE =
  /^((\.github|docs?)\/)?((ai|llm)[-_]?\w*|contributing|agents|claude|readme|code[-_]of[-_]conduct|pull_request_template)\.(md|rst|txt)$/i;
const ABOUT_AI = /\b(AI|LLMs?)\b|[Ll]arge language model|[Gg]enerative|Copilot|ChatGPT|[Cc]oding (agents?|assistants?)/;
const ABOUT_CONTRIBUTING =
  /contribut|pull request|\bPRs?\b|patch|submi|polic|(written|generated) (by|with)|-(generated|assisted)/i;
const RESTRICTS =
  /\b(not|never|n't) (be )?(\w+ )?(accept|allow|permit|welcome|use|submit|take|contribute)|prohibit|forbid|\bbann?(ed)?\b|disclos|\bmust\b|\b(read|see|our) .*policy|will be (closed|rejected)/i;
const MAX_QUOTED_CHARACTERS = 240;
const MAX_NOTICES = 2;

/** Half of a rule misleads, so neither the lead-in to a list nor a long sentence is quoted. */
const isQuotable = (sentence: string) => sentence.length <= MAX_QUOTED_CHARACTERS && !/[:,;]$/.test(sentence);

function withoutMarkup(sentence: string): string {
  const plain = sentence.replace(/\]\([^)]*\)|[[\]*]|<!--|-->/g, '').replace(/[\s\p{Cc}]+/gu, ' ');
  return plain.replace(/^[-> ]+/, '').trim();
}

/** The policy is for the user to weigh, so it becomes a notice and never a claim. */
export function aiPolicyNotices(repo: Repo): string[] {
  const notices = new Map<string, string>();
  for (const path of repo.files.filter((file) => POLICY_FILE.test(file))) {
    const sentences = textOf(repo, path)
      .split(/\n\s*\n/)
      .filter((paragraph) => ABOUT_AI.test(paragraph))
      .flatMap((paragraph) => paragraph.replace(/^#.*/gm, '').split(/(?<=[.!?])\s|\n\s*[-*] /))
      .map(withoutMarkup)
      .filter((text) => ABOUT_AI.test(text) && ABOUT_CONTRIBUTING.test(text) && RESTRICTS.test(text));
    const sentence = sentences.find(isQuotable) ?? sentences[0];
    if (sentence === undefined || notices.has(sentence)) continue;
    const ending = isQuotable(sentence) ? `: "${redact(sentence, repo.root)}"` : '.';
    notices.set(sentence, `${path} has a policy on AI contributions. Read it before you use agents here${ending}`);
  }
  return [...notices.values()].slice(0, MAX_NOTICES);
}
