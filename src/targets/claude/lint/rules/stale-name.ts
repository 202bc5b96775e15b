import { promptLines, withoutCode } from '../../prompt-lines.js';
import { hasAgent, hasSkill, whatDeletedName } from '../defined-names.js';
import { EVERY_PROMPT, type Fault, type LintRule } from '../lint-rule.js';
import { EXAMPLE, KNOWN_TO_BE_GONE, PLACEHOLDER } from '../wording.js';

const NAME = String.raw`([A-Za-z][\w-]*)`;
/** A call of the Agent tool, which fails where there is no such agent. */
const CALL = new RegExp(String.raw`\bsubagent_type["'\x60*]*\s*[:=]\s*["'\x60]*${NAME}(?=["'\x60]|\s*[,)}]|\s*$)`, 'g');
const MARKED = String.raw`(?<![\w/.:-])[\x60*"]+@?${NAME}[\x60*"]+`;
const HYPHENATED = String.raw`(\w+(?:-\w+)+)`;
const HYPHENATED_WORDS = new RegExp(HYPHENATED, 'g');
const AGENT = String.raw`(?:(?:sub-?)?agent\b|エージェント)`;
const anyOf = (...forms: string[]) => new RegExp(forms.join('|'), 'gi');
/** Prose may mean something else by these, so they count only where the project once had the name. */
const MENTIONS = {
  agent: anyOf(
    `${MARKED} ?${AGENT}`,
    `${AGENT}:? ${MARKED}`,
    String.raw`(?<![\w/.:-])${HYPHENATED} ${AGENT}`,
    String.raw`\b(?:use|launch|spawn|call|ask|invoke|dispatch|delegate to) the (\w+) ${AGENT}`,
    String.raw`(?<![\w/.])@(?:agent-${NAME}|${HYPHENATED})(?![\w/.-]?\w)`,
    String.raw`\bsubagent_type\W{1,6}${NAME}(?![\w:-])`,
    String.raw`\b(?:Task|Agent)\(${NAME}\)`,
  ),
  skill: anyOf(
    String.raw`\x60/${NAME}(?=[\x60 ])`,
    String.raw`${MARKED} ?(?:skill\b|スキル)`,
    String.raw`\bskill:? ${MARKED}`,
  ),
};

const namesOn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? []);

export const staleName: LintRule = {
  id: 'stale-name',
  severity: 'warning',
  summary: 'A hand-written file calls an agent, a skill or a command that is gone.',
  kinds: EVERY_PROMPT,
  handWrittenOnly: true,
  find(file, context) {
    const faults = new Map<string, Fault>();
    const fix = 'Name the one that replaced it, or delete the statement.';
    for (const { text, line, heading, isComment } of file.plugin ? [] : promptLines(file)) {
      if (isComment || !/agent|skill|Task\(|`\/|@|エージェント|スキル/i.test(text)) continue;
      // A name such as `old-helper` does not say that anything is gone.
      if (KNOWN_TO_BE_GONE.test(withoutCode(text).replace(HYPHENATED_WORDS, ''))) continue;
      for (const name of namesOn(text, CALL)) {
        if (faults.has(name) || hasAgent(context, name)) continue;
        const deletion = whatDeletedName(context.repo, file.file, 'agent', name);
        const isSample =
          PLACEHOLDER.test(name) || /^(agent|type|string)$/i.test(name) || EXAMPLE.test(`${heading} ${text}`);
        const message = `There is no agent ${name}${deletion ? `: ${deletion}` : ' here, so the call fails unless a user has their own'}.`;
        if (deletion || !isSample) faults.set(name, { line, message, fix });
      }
      for (const [kind, pattern] of Object.entries(MENTIONS)) {
        for (const name of namesOn(text, pattern)) {
          // People say "agent" of a skill, and the other way round.
          if (faults.has(name) || hasAgent(context, name) || hasSkill(context, name)) continue;
          // In a borrowed skill, a plain word such as `/update` is as likely to be another tool's.
          if (file.kind === 'skill' && kind === 'skill' && !name.includes('-') && !/skill/i.test(text)) continue;
          const deletion = whatDeletedName(context.repo, file.file, kind, name);
          const what = kind === 'agent' ? kind : 'skill or command';
          if (deletion) faults.set(name, { line, message: `There is no ${what} ${name}: ${deletion}.`, fix });
        }
      }
    }
    return [...faults.values()];
  },
};
