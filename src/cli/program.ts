import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { CannotRun, messageOf } from '../errors.js';
import { findRoot, givenRoot } from '../repo/root.js';
import { VERBS } from './verb-table.js';

/** Where the CLI prints. */
export interface Output {
  stdout: { write(text: string): unknown };
  stderr: { write(text: string): unknown };
}

/** Runs the verb that the arguments name, and gives the exit status. */
export async function main(args: string[], output: Output): Promise<number> {
  let status = 0;
  const program = buildProgram(output, () => {
    status = 1;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const message = explain(error);
    output.stderr.write(`agent-team: ${message}\n`);
    if (process.env.AGENT_TEAM_DEBUG) console.error(error);
    if (args.includes('--json')) output.stdout.write(`${JSON.stringify({ error: message })}\n`);
    return 2;
  }
}

function buildProgram({ stdout, stderr }: Output, onFailedVerb: () => void): Command {
  const program = new Command('agent-team')
    .description('Gives a repository a few short Claude Code subagents, made of claims that a program can re-check.')
    .version(version)
    .option('-C <dir>', 'the project (default: found from the current folder)')
    .option('--json', 'print one JSON object')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: () => {},
    })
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
      if (output !== '') stdout.write(`${output}\n`);
      if (outcome.failed) onFailedVerb();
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
