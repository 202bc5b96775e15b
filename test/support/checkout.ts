import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(CHECKOUT, 'scripts/agent-team.mjs');
