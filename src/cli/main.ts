import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { CannotRun, messageOf } from '../errors.js';
import { findRoot, givenRoot } from '../repo/root.js';
import { tuneEngine } from './tune-engine.js';
import { VERBS } from './verb-table.js';

function buildProgram(): Command {
  const program = new Command('agent-team')
    .description('Gives a repository a few short Claude Code subagents, made of claims that a program can re-check.')
    .version(version)
    .option('-C <dir>', 'the project (default: found from the current folder)')
    .option('--json', 'print one JSON object')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const verb of VERBS) {
    const command = program.command(verb.usage, { hidden: verb.hidden }).description(verb.summary);
    for (const [flags, help] of Object.entries(verb.options ?? {})) command.option(flags, help);
    if (verb.writes)
      command.option('-y, --yes', 'write without asking').option('--dry-run', 'show the plan and write nothing');
    command.action(async () => {
      const options = command.optsWithGlobals();
      const root = options.C === undefined ? findRoot(process.cwd()) : givenRoot(options.C);
      const { default: run } = await verb.load();
      const outcome = await run({ root, args: command.args, options });
      const output = options.json ? JSON.stringify(outcome.json, null, 2) : outcome.text;
      if (output !== '') process.stdout.write(`${output}\n`);
      process.exitCode = outcome.failed ? 1 : 0;
    });
  }
  return program;
}

function explain(error: unknown): string {
  if (error instanceof CannotRun) return error.message;
  if (error instanceof CommanderError) {
    if (error.code === 'commander.help') return 'no verb was given. Choose one of the commands above.';
    const cause = error.message.replace(/^error: /, '').replace(/\n\(Did you mean (.*)\?\)/, ' (did you mean $1?)');
    return `${cause.replace(/\.$/, '')}. Run agent-team --help for the usage.`;
  }
  return `Unexpected failure: ${messageOf(error)}. Set AGENT_TEAM_DEBUG=1 for the stack trace, and please report it.`;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const message = explain(error);
  process.stderr.write(`agent-team: ${message}\n`);
  if (process.env.AGENT_TEAM_DEBUG) console.error(error);
  if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ error: message })}\n`);
  process.exitCode = 2;
}

// `agent-team scan | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

tuneEngine();
buildProgram().parseAsync().catch(fail);
