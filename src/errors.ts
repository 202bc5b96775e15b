/** The work cannot go on, for a reason that the user can mend. The CLI prints it and exits with 2. */
export class CannotRun extends Error {
  constructor(cause: string, fix: string) {
    super(`${cause} ${fix}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
