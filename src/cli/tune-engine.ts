import { setFlagsFromString } from 'node:v8';

/** About 30 times the default, so that only a function that runs for long, as in a very large project, is optimised. */
const BYTECODE_BEFORE_OPTIMISING = 4_000_000;

/**
 * Node 20 spends a quarter of a run's processor time on optimising functions that the run is nearly done with.
 * Later versions have a cheaper optimiser, and other flags. Node's own modules load more slowly once a flag is set.
 */
export function tuneEngine(): void {
  if (process.versions.v8.startsWith('11.')) setFlagsFromString(`--interrupt-budget=${BYTECODE_BEFORE_OPTIMISING}`);
}
