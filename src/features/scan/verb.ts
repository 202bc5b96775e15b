import { Repo } from '../../repo/repo.js';
import type { Verb } from '../../terminal/verb.js';
import { withProgress } from './progress.js';
import { summariseScan } from './summary.js';

const run: Verb = async ({ root }) => {
  const evidence = await withProgress(async (show) => {
    show('Listing files');
    // The scanner is set up while git lists the files.
    const [repo, { scan }] = await Promise.all([Repo.open(root), import('../../scan/scan.js')]);
    return scan(repo, (part) => show(`Scanning: ${part}`));
  });
  return { json: evidence, text: summariseScan(evidence, process.stdout.isTTY && process.stdout.hasColors()) };
};

export default run;
