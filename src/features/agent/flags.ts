import type { Run } from '../../run/run.js';
import { listed } from '../../text/wording.js';

export const ADOPT = '--adopt';

/** The host's optional fields of an agent, with their values. Each can be given as a flag, such as `effort: high`. */
const FIELD_VALUES: Record<string, string[]> = {
  effort: ['low', 'medium', 'high', 'xhigh', 'max'],
  memory: ['user', 'project', 'local'],
  isolation: ['worktree'],
  permissionMode: ['default', 'acceptEdits', 'auto', 'dontAsk', 'bypassPermissions', 'plan'],
  background: ['true'],
};

export const FIELD_FLAGS = Object.entries(FIELD_VALUES).flatMap(([key, values]) =>
  values.map((value) => `${key}: ${value}`),
);

// The user may ask for an option in a sentence. A model then proposes the flag, and it counts only once the user has confirmed it.

/** A mode that lets an agent do more without asking must be typed as a flag. */
export const FOR_NEW_AGENT = FIELD_FLAGS.filter((flag) => !flag.startsWith('permissionMode') || flag.endsWith('plan'));
export const FOR_EXISTING_AGENT = [...FOR_NEW_AGENT, ADOPT];

/** Tells a model how to propose flags. */
export const howToPropose = (allowed: string[]): string =>
  `If the user's words ask for one of these settings of the agent itself, add it to your reply under "flags": ${JSON.stringify(allowed)}.${allowed.includes(ADOPT) ? ` ${ADOPT} has this plugin track the agent's claims from now on.` : ''} Words that only describe the agent's work, such as memory leaks or background jobs, ask for none. Usually there are none.`;

const nameOf = (flag: string) => flag.split(':')[0];

/** The flags that the user typed, and those of the model's that they confirm. */
export function agreeOnFlags(run: Run, allowed: string[], proposed: string[] = []): string[] {
  const typed = run.flags.map(nameOf);
  const open = allowed.filter((flag) => proposed.includes(flag) && !typed.includes(nameOf(flag)));
  if (open.length === 0) return run.flags;
  const named = listed(open.map((flag) => `\`${flag}\``));
  if (run.isUnattended) {
    run.tell(
      `Your words may ask for ${named}. That is not set without a question, unless you end the command with it.`,
    );
    return run.flags;
  }
  const answer = run.choose({
    id: 'flags',
    show: `Your words seem to ask for ${named}.`,
    question: `Set ${named}?`,
    options: { yes: 'that is what I meant', no: 'go on without it' },
  });
  return answer === 'yes' ? [...run.flags, ...open] : run.flags;
}
