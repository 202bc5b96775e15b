import * as z from 'zod';
import { loadHistory } from '../repo/history.js';
import { fallBack, findLookupTools, toolsSchema } from '../run/mcp.js';
import type { Run } from '../run/run.js';
import { scanSchema } from '../scan/facts.js';
import { scanProject } from '../scan/scan.js';
import { counted } from '../text/wording.js';
import type { Material } from './briefs/overview.js';
import { lookupResultSchema, resolveLookups, WITHOUT_LOOKUPS } from './lookups/sources.js';
import { lookupSchema, suggestLookups } from './lookups/suggest.js';

const AVAILABILITY = { number: 0, name: 'checking for MCP servers', output: toolsSchema };
const LOAD = {
  number: 1,
  name: 'scanning the repository',
  // Interrupted runs are stored in the user's project, so this key keeps its name.
  output: z.object({ evidence: scanSchema, lookups: z.array(lookupSchema) }),
};
const RESOLVE = { number: 2, name: 'looking up docs and recent bugs', output: z.array(lookupResultSchema) };

/** Gathers all that is known of the project before a model thinks about it. */
export async function gatherMaterial(run: Run): Promise<Material> {
  const { repo } = run;
  const tools = await run.phase(AVAILABILITY, () => findLookupTools(run));
  const history = await loadHistory(repo);
  const { evidence: scan, lookups } = await run.phase(LOAD, async () => {
    const scan = await scanProject(repo);
    const commits = history.commits.length > 0 ? ` and ${counted(history.commits.length, 'recent commit')}` : '';
    run.tell(`Scanned ${counted(repo.files.length, 'file')}${commits}.`);
    return { evidence: scan, lookups: suggestLookups(repo, scan, history, tools) };
  });
  for (const notice of scan.notices) run.tell(notice);
  if (Object.keys(tools).length === 0) fallBack(run, 'no docs or tracker MCP server is connected', WITHOUT_LOOKUPS);
  if (lookups.length === 0) fallBack(run, 'the MCP servers have nothing to look up for this project', WITHOUT_LOOKUPS);
  const sources = lookups.length === 0 ? [] : await run.phase(RESOLVE, () => resolveLookups(run, lookups));
  return { repo, scan, history, sources };
}
