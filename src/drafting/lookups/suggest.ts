import * as z from 'zod';
import type { History } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import type { Tools } from '../../run/mcp.js';
import type { Dependency, Scan } from '../../scan/facts.js';
import { isTestFile, sourceFiles } from '../../scan/own-code.js';
import { githubRepository, jiraProjectKey } from '../../scan/trackers.js';

const MAX_LIBRARIES = 2;
const MAX_TICKETS = 10;
const SAMPLED_FILES = 400;
const IMPORTS_CHARACTERS = 3000;

export const lookupSchema = z.object({ id: z.string(), kind: z.enum(['docs', 'ticket']), instruction: z.string() });

export type Lookup = z.infer<typeof lookupSchema>;

/** The few read-only calls worth making. Their values hold only plain characters, so they cannot change a query or a prompt. */
export function suggestLookups(repo: Repo, scan: Scan, history: History, tools: Tools): Lookup[] {
  const lookups: Array<Omit<Lookup, 'id'>> = [];
  if (tools.resolveLibrary && tools.queryDocs) {
    for (const { name, version } of mostImported(repo, scan.stack)) {
      const query = `${name} ${version}: breaking changes and deprecated APIs`;
      const instruction = `Call ${tools.resolveLibrary} for the library "${name}", then ${tools.queryDocs} with its id and the query "${query}".`;
      lookups.push({ kind: 'docs', instruction });
    }
  }
  const key = tools.jiraSites && tools.jiraSearch && jiraProjectKey(repo, history);
  const github = tools.githubSearch && githubRepository(repo);
  if (key) {
    const jql = `project = "${key}" AND issuetype = Bug AND updated >= -180d ORDER BY updated DESC`;
    const instruction = `Call ${tools.jiraSites} for the cloudId, then ${tools.jiraSearch} for at most ${MAX_TICKETS} results with the JQL: ${jql}`;
    lookups.push({ kind: 'ticket', instruction });
  } else if (github) {
    const query = `repo:${github.owner}/${github.name} is:issue bug`;
    lookups.push({
      kind: 'ticket',
      instruction: `Call ${tools.githubSearch} for the ${MAX_TICKETS} most recently updated results of the query: ${query}`,
    });
  }
  return lookups.map((lookup, index) => ({ ...lookup, id: `lookup-${index + 1}` }));
}

function mostImported(repo: Repo, stack: Dependency[]): Dependency[] {
  const files = sourceFiles(repo).filter((path) => !isTestFile(path));
  const step = Math.ceil(files.length / SAMPLED_FILES);
  const imports = files
    .filter((_, index) => index % step === 0)
    .map(
      (path) =>
        repo
          .read(path)
          ?.slice(0, IMPORTS_CHARACTERS)
          .match(/^.*(\b(import|from|use|using|require)\b|^\s+"[\w./-]+"$).*$/gm) ?? [],
    )
    .map((lines) => new Set(lines.flatMap((line) => line.toLowerCase().match(/[\w@][\w@./-]*/g) ?? [])));
  const usesOf = ({ name }: Dependency) => {
    const own = name.toLowerCase();
    return imports.filter((words) =>
      [...words].some((word) => word.startsWith(own) && /^($|[./])/.test(word.slice(own.length))),
    ).length;
  };
  const plain = stack.filter(
    ({ name, version }) => /^[\w@./:-]{1,100}$/.test(name) && /^[\w.^~<>=+-]{1,30}$/.test(version ?? ''),
  );
  return [...new Map(plain.map((dependency) => [dependency.name, dependency])).values()]
    .slice(0, 300)
    .map((dependency) => ({ dependency, uses: usesOf(dependency) }))
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MAX_LIBRARIES)
    .map(({ dependency }) => dependency);
}
