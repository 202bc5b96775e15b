import { Repo } from '../../repo/repo.js';
import type { Verb } from '../../terminal/verb.js';
import { withProgress } from './progress.js';
import { summariseScan } from './summary.js';

const run: Verb = async ({ root }) => {
  const scan = await withProgress(async (show) => {
    show('Listing files');
    // The scanner is set up while git lists the files.
    const [repo, { scanProject }] = await Promise.all([Repo.open(root), import('../../scan/scan.js')]);
    return scanProject(repo, (part) => show(`Scanning: ${part}`));
  });
  return { json: scan, text: summariseScan(scan, process.stdout.isTTY && process.stdout.hasColors()) };
};

export default run;
