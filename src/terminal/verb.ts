export interface Invocation {
  root: string;
  args: string[];
  options: Record<string, string | string[] | boolean | undefined>;
}

export interface VerbResult {
  /** What `--json` prints. */
  json: object;
  /** What a person reads. */
  text: string;
  /** An error finding remains, or a draft or report was rejected: exit with 1. */
  failed?: boolean;
}

export type Verb = (invocation: Invocation) => Promise<VerbResult>;
