import * as z from 'zod';
import { loadHistory } from '../repo/history.js';
import { fallBack, findLookupTools, toolsSchema } from '../run/mcp.js';
import type { Run } from '../run/run.js';
import { evidenceSchema } from '../scan/facts.js';
import { scan } from '../scan/scan.js';
import { counted } from '../text/wording.js';
import type { Material } from './briefs/overview.js';
import { resolveLookups, sourceSchema, WITHOUT_LOOKUPS } from './lookups/sources.js';
import { lookupSchema, suggestLookups } from './lookups/suggest.js';

const AVAILABILITY = { number: 0, name: 'checking for MCP servers', output: toolsSchema };
const LOAD = {
  number: 1,
  name: 'scanning the repository',
  output: z.object({ evidence: evidenceSchema, lookups: z.array(lookupSchema) }),
};
const RESOLVE = { number: 2, name: 'looking up docs and recent bugs', output: z.array(sourceSchema) };

/** Phases 0 to 2: all that is known of the project before a model thinks about it. */
export async function gatherMaterial(run: Run): Promise<Material> {
  const { repo } = run;
  const tools = await run.phase(AVAILABILITY, () => findLookupTools(run));
  const history = await loadHistory(repo);
  const { evidence, lookups } = await run.phase(LOAD, async () => {
    const evidence = await scan(repo);
    const commits = history.commits.length > 0 ? ` and ${counted(history.commits.length, 'recent commit')}` : '';
    run.tell(`Scanned ${counted(repo.files.length, 'file')}${commits}.`);
    return { evidence, lookups: suggestLookups(repo, evidence, history, tools) };
  });
  for (const notice of evidence.notices) run.tell(notice);
  if (Object.keys(tools).length === 0) fallBack(run, 'no docs or tracker MCP server is connected', WITHOUT_LOOKUPS);
  if (lookups.length === 0) fallBack(run, 'the MCP servers have nothing to look up for this project', WITHOUT_LOOKUPS);
  const sources = lookups.length === 0 ? [] : await run.phase(RESOLVE, () => resolveLookups(run, lookups));
  return { repo, evidence, history, sources };
}
