import { main } from '../../src/cli/program.js';
import { CLI } from './checkout.js';
import { hooksFor } from './shipped-hooks.js';

// Starting Node costs more than most steps of a run, so most tests call the CLI and the hooks in their own process.

let isInProject = false;

/** Changes the variables one by one, because `os.homedir()` does not see a new `process.env`. */
function setEnvironment(env) {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
}

/** Does some work with the folder, the environment and the script's path that the bundle would have in a project. */
async function inProject({ root, env }, work) {
  if (isInProject) throw new Error('The last call of the CLI or a hook has not ended. Await each call.');
  const before = { cwd: process.cwd(), env: { ...process.env }, argv: process.argv };
  process.chdir(root);
  setEnvironment(env);
  process.argv = [process.execPath, CLI];
  isInProject = true;
  try {
    return await work();
  } finally {
    isInProject = false;
    process.argv = before.argv;
    setEnvironment(before.env);
    process.chdir(before.cwd);
  }
}

/** Gives the CLI's exit status and what it printed. */
export function runCli(shop, args) {
  return inProject(shop, async () => {
    const printed = { stdout: '', stderr: '' };
    const stream = (name) => ({
      write(text) {
        printed[name] += text;
        return true;
      },
    });
    const output = { stdout: stream('stdout'), stderr: stream('stderr') };
    // A verb that asks before it writes prints its plan straight to the process's stderr.
    const { write } = process.stderr;
    process.stderr.write = output.stderr.write;
    try {
      const status = await main(args, output);
      return { status, ...printed };
    } finally {
      process.stderr.write = write;
    }
  });
}

const printing = (output) => ({ status: 0, stderr: '', output });

/** What the scripts of `hooks/hooks.json` answer during a run. Each loads on use, as the benchmarks cannot load templates. */
const SCRIPTS = {
  async 'hook.cjs'(event) {
    const { answerPipelineHook } = await import('../../src/hooks/run-hooks.js');
    const { output, feedback } = await answerPipelineHook(event);
    if (feedback) return [{ status: 2, stderr: feedback, output }];
    return output ? [printing(output)] : [];
  },
  async 'brief.cjs'(event, copies) {
    const { briefPartsFor } = await import('../../src/hooks/brief-delivery.js');
    const parts = (await briefPartsFor(event)).slice(0, copies);
    return parts.map((additionalContext) => printing({ hookSpecificOutput: { additionalContext } }));
  },
};

/** As `fireHooks`, for the events of a run. It leaves out the guard. */
export function answerHooks(shop, fields) {
  const event = { cwd: shop.root, ...fields };
  return inProject(shop, async () => {
    const outcomes = [];
    for (const [script, answer] of Object.entries(SCRIPTS)) {
      const copies = hooksFor(event).filter((hook) => JSON.stringify(hook).includes(script)).length;
      if (copies > 0) outcomes.push(...(await answer(event, copies)));
    }
    return outcomes;
  });
}
