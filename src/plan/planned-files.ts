import { CannotRun } from '../errors.js';
import { readStored } from '../repo/stored.js';
import { type Change, changesSomething } from './change.js';

/** The project's files as a plan would leave them, so that one part of a plan can build on another. */
export class PlannedFiles {
  protected readonly planned = new Map<string, Change>();

  constructor(readonly root: string) {}

  /** Null when the file is absent. Undefined when it is out of our reach, as behind a link that leaves the project. */
  read(path: string): string | null | undefined {
    const change = this.planned.get(path);
    try {
      return change ? change.after : readStored(this.root, path);
    } catch (error) {
      if (error instanceof CannotRun) return undefined;
      throw error;
    }
  }

  /** Plans a change that was worked out from `before`. The store refuses the plan if the file holds anything else by then. */
  add(change: Change): void {
    const earlier = this.planned.get(change.path);
    if (earlier || changesSomething(change))
      this.planned.set(change.path, { ...(earlier ?? change), after: change.after });
  }

  /** Null deletes. */
  write(path: string, after: string | null): void {
    this.add({ path, before: readStored(this.root, path), after });
  }

  /** Writes a whole text anew, with the line ends that the file has. */
  replace(path: string, text: string): void {
    this.write(path, this.read(path)?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  }

  /** Whether a file is as it was generated. A checkout may change line ends, which is nobody's edit. */
  holds(path: string, lines: readonly string[]): boolean {
    return this.read(path)?.replaceAll('\r\n', '\n') === lines.join('\n');
  }

  get changes(): Change[] {
    return [...this.planned.values()].filter(changesSomething);
  }
}
