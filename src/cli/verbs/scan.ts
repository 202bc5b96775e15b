import { Repo } from '../../repo/repo.js';
import { withProgress } from '../progress.js';
import { summariseScan } from '../scan-summary.js';
import type { Verb } from '../verb.js';

const run: Verb = async ({ root }) => {
  const evidence = await withProgress(async (show) => {
    show('Listing files');
    // The scanner is set up while git lists the files.
    const [repo, { scan }] = await Promise.all([Repo.open(root), import('../../evidence/scan.js')]);
    return scan(repo, (part) => show(`Scanning: ${part}`));
  });
  return { json: evidence, text: summariseScan(evidence, process.stdout.isTTY && process.stdout.hasColors()) };
};

export default run;
