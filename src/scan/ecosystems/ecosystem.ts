import type { Repo } from '../../repo/repo.js';

/** A dependency as a manifest declares it, with catalogs, parents and properties followed. */
export interface Requirement {
  name: string;
  /** A version or a range, in the ecosystem's own notation. */
  range?: string | undefined;
  /**
   * `platform` is the language or the build system; `dev` is for building and testing;
   * `optional` is for users who ask for it; `auxiliary` serves only docs or examples, or is the project's own.
   */
  use: 'platform' | 'runtime' | 'dev' | 'optional' | 'auxiliary';
}

export interface Manifest {
  name?: string | undefined;
  manager: string | null;
  requirements: Requirement[];
  /** False for a file that lists dependencies but does not make its folder a package. */
  isPackage?: boolean;
}

export type ManifestContents = Omit<Manifest, 'manager'>;

export interface Ecosystem {
  name: string;
  /** Matches the path of a manifest. */
  manifests: RegExp;
  /** Gives nothing for a file that turns out not to be a manifest, and throws for a broken one. Never runs it. */
  read(repo: Repo, path: string): Manifest | undefined;
  /** Each lock file's name, with a pattern whose groups `name` and `version` match its entries. */
  locks?: Record<string, RegExp>;
  /** The form in which two spellings of a name are equal. By default, lower case. */
  normalise?(name: string): string;
  /** Shorter names that people use for a dependency. */
  aliases?(name: string): string[];
  /** Rewrites a range that this ecosystem reads more widely than npm does, such as Cargo's bare `1.2`. */
  widen?(range: string): string;
}
