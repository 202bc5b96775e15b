import { scan } from '../../evidence/scan.js';
import { Repo } from '../../repo/repo.js';
import { withProgress } from '../progress.js';
import { summariseScan } from '../scan-summary.js';
import type { Verb } from '../verb.js';

const run: Verb = async ({ root }) => {
  const evidence = await withProgress(async (show) => {
    show('Listing files');
    return scan(await Repo.open(root), (part) => show(`Scanning: ${part}`));
  });
  return { json: evidence, text: summariseScan(evidence) };
};

export default run;
