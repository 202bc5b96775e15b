/** The entries of a `tools` value as its author declared them, or `null` where the agent gets every tool. */
export function declaredTools(value: unknown): string[] | null {
  if (value === undefined) return null;
  const entries = [value].flat().flatMap((item) => (typeof item === 'string' ? splitEntries(item) : []));
  return entries.includes('*') ? null : entries;
}

/** Commas and spaces part the entries, except within parentheses: `Agent(one, two)` is one. */
function splitEntries(text: string): string[] {
  const entries = text.match(/(?:\([^)]*\)?|[^, (])+/g) ?? [];
  return entries.map((entry) => entry.trim()).filter((entry) => entry !== '');
}
