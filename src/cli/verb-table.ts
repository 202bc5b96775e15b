import type { Verb } from '../terminal/verb.js';

interface VerbEntry {
  usage: string;
  summary: string;
  /** Adds `--yes` and `--dry-run`. */
  writes?: boolean;
  hidden?: boolean;
  options?: Record<string, string>;
  /** Loaded on use, so that a quick verb does not pay for the set-up of the others. */
  load: () => Promise<{ default: Verb }>;
}

export const VERBS: VerbEntry[] = [
  {
    usage: 'scan',
    summary: 'show what is known of the project without a model',
    load: () => import('../features/scan/verb.js'),
  },
  {
    usage: 'generate [folder]',
    summary: 'write a team from mined facts alone, with no model',
    writes: true,
    load: () => import('../features/generate/verb.js'),
  },
  {
    usage: 'add <draft>',
    summary: 'check a JSON or YAML draft against the code, and write it as an agent',
    writes: true,
    load: () => import('../features/add/verb.js'),
  },
  {
    usage: 'list',
    summary: 'show the agent files, and what Claude Code makes of each',
    load: () => import('../features/list/verb.js'),
  },
  {
    usage: 'check',
    summary: 'find stale claims and faults in the Claude set-up, with no model and no network',
    writes: true,
    options: {
      '--fix': 'repair what needs no model, after showing the plan',
      '--format <format>': 'text (default), json, sarif or github',
      '--since <ref>': 'fail only on what broke since this branch or commit',
      '--exit-zero': 'exit with 0 even when there are errors to report',
    },
    load: () => import('../features/check/verb.js'),
  },
  {
    usage: 'refresh [agent]',
    summary: 'make the repairs that need no model, and list what is left',
    writes: true,
    options: { '--accept': 'take the claims that you worded yourself as right, and anchor them on the code as it is' },
    load: () => import('../features/refresh/verb.js'),
  },
  {
    usage: 'remember [sentence...]',
    summary: 'keep a sentence of yours as a claim, in the agent that it fits',
    writes: true,
    options: {
      '--agent <name>': 'keep it in this agent',
      '--files <paths...>': 'the files that it is about',
      '--replace': 'put it in the place of the claim that is most like it',
    },
    load: () => import('../features/remember/verb.js'),
  },
  {
    usage: 'why [file-or-words...]',
    summary: 'show the claims on a file or with some words: who said each, what it rests on, and whether it holds',
    load: () => import('../features/why/verb.js'),
  },
  {
    usage: 'export [tools...]',
    summary: 'give the team to copilot, cursor, codex, gemini or opencode, and keep it up to date there',
    writes: true,
    options: { '--stop': 'stop exporting to these tools, and delete their exports' },
    load: () => import('../features/export/verb.js'),
  },
  {
    usage: 'remove [agent]',
    summary: 'take out the team or one agent, but keep files that were edited',
    writes: true,
    load: () => import('../features/remove/verb.js'),
  },
  { usage: 'undo', summary: 'take back the last write', writes: true, load: () => import('../features/undo/verb.js') },
  {
    usage: 'route [task...]',
    summary: 'name the agents that fit a task, best first',
    options: { '--files': 'take paths instead of words' },
    load: () => import('../features/route/verb.js'),
  },
  {
    usage: 'review [base]',
    summary: 'find files that the current change should probably have changed too',
    load: () => import('../features/review/verb.js'),
  },
  {
    usage: 'roster',
    summary: 'show who covers what, with which tools, at what cost',
    options: { '--mermaid': 'print a diagram for a pull request' },
    load: () => import('../features/roster/verb.js'),
  },
  {
    usage: 'ticket [report]',
    summary: 'write a ticket draft from a debugging report, with no model',
    writes: true,
    load: () => import('../features/ticket/verb.js'),
  },
  {
    usage: 'run <step...>',
    summary: "move a slash command's run on by one step",
    hidden: true,
    options: {
      '--answer <value>': 'the answer to the open question',
      '--returned <tasks>': 'the subagents that have returned, or their tasks',
      '--wait': 'wait until the subagents have ended',
      '--mcp <tools>': "the conversation's MCP tools for look-ups, or none",
    },
    load: () => import('./run-verb.js'),
  },
  { usage: 'hook', summary: 'answer a hook event on stdin', hidden: true, load: () => import('./hook-verb.js') },
];
