/** The result of a file operation, or undefined when it throws. For files that are optional or may be out of reach. */
export function orUndefined<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}
