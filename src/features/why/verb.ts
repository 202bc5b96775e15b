import { CannotRun } from '../../errors.js';
import { orUndefined } from '../../repo/or-undefined.js';
import { Repo } from '../../repo/repo.js';
import { projectPath } from '../../terminal/project-path.js';
import type { Verb } from '../../terminal/verb.js';
import { answerWhy } from './answer.js';
import { fileMeant } from './subject.js';

const why: Verb = async ({ root, args }) => {
  const words = args.join(' ').trim();
  if (words === '') throw new CannotRun('There is nothing to explain.', 'Give a file, or some words of a claim.');
  const repo = await Repo.open(root);
  const fromHere = orUndefined(() => projectPath(repo, words));
  const path = fromHere !== undefined && repo.hasFile(fromHere) ? fromHere : fileMeant(repo, words);
  const { claims, text } = answerWhy(repo, words, path);
  return { json: { claims }, text };
};

export default why;
