/** One file's part in a plan. Both texts are exact, with BOM and line ends; `null` means that the file is absent. */
export interface Change {
  path: string;
  before: string | null;
  after: string | null;
}

export const changesSomething = (change: Change): boolean => change.before !== change.after;
