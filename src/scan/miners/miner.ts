import type { History } from '../../repo/history.js';
import type { Repo } from '../../repo/repo.js';
import type { Scan } from '../facts.js';

export type Mined = Pick<Scan, 'generated' | 'mirrors' | 'areas' | 'facts' | 'notices'>;

export interface Miner {
  /** Says what is missing when the miner fails. */
  name: string;
  mine(repo: Repo, history: History): Partial<Mined>;
}
