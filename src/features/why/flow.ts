import { PLUGIN } from '../../run/protocol.js';
import type { Flow } from '../../run/run.js';
import { redact } from '../../text/secrets.js';
import { fenceFor } from '../../text/wording.js';
import { answerWhy } from './answer.js';
import { fileMeant } from './subject.js';

/** It asks nothing. It is a run only so that the user's words pass through no shell. */
export const why: Flow = {
  resumable: false,
  async play({ repo, words }) {
    if (words === '') return `Give /${PLUGIN}:why a file, or some words of a claim.`;
    const text = redact(answerWhy(repo, words, fileMeant(repo, words)).text, repo.root);
    const fence = fenceFor(text, 3);
    return `${fence}text\n${text}\n${fence}`;
  },
};
