import { clip } from '../../run/briefs/compose.js';
import type { Command, Fact } from '../../scan/facts.js';
import type { LookupResult } from '../lookups/sources.js';

// How facts, commands and sources read in any brief.

export function factItems(facts: readonly Fact[]): string[] {
  return facts
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, 150)
    .map(({ id, text, anchors }) => (anchors.length > 0 ? `- [${id}] ${text}` : `- (lead, unchecked) ${text}`));
}

/** The best command of each kind and folder comes before any second best. */
export function commandItems(commands: readonly Command[]): string[] {
  const seen = new Map<string, number>();
  const ranked = commands.map((command) => {
    const key = `${command.kind} ${command.cwd}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { command, rank: seen.get(key) ?? 0 };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ command }) => describeCommand(command));
}

function describeCommand({ kind, run, cwd, source, env = {}, watches, rewrites, services = [] }: Command): string {
  const remarks = [
    `from ${source}`,
    ...Object.entries(env).map(([name, value]) => `with ${name}=${value}`),
    ...(watches ? ['watches'] : []),
    ...(rewrites ? ['rewrites files'] : []),
    ...services.map((service) => `needs ${service}`),
  ];
  return `- ${kind}, in ${cwd}: \`${clip(run, 200)}\` (${remarks.join('; ')})`;
}

export const sourceItems = (sources: readonly LookupResult[], most: number): string[] =>
  sources.map(({ id, text }) => `- [${id}] ${clip(text, most)}`);
