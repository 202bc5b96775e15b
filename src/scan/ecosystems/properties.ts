const MAX_EXPANSIONS = 100;

/** Fills in each property that `reference` matches, by its last group. Undefined when one is unknown or they form a loop. */
export function expandProperties(
  text: string | undefined,
  reference: RegExp,
  lookUp: (name: string) => string | undefined,
): string | undefined {
  let result = text;
  for (let count = 0; result !== undefined && count < MAX_EXPANSIONS; count++) {
    const match = reference.exec(result);
    if (!match) return result;
    const value = lookUp(match.findLast(Boolean) as string);
    result = value === undefined ? undefined : result.replace(match[0], () => value);
  }
  return undefined;
}
