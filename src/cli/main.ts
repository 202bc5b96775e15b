import { main } from './program.js';
import { tuneEngine } from './tune-engine.js';

// `agent-team scan | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

tuneEngine();
main(process.argv.slice(2), process).then((status) => {
  process.exitCode = status;
});
