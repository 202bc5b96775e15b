import type { Ecosystem } from './ecosystem.js';
import { javascript } from './javascript.js';

/** Where one folder has manifests of several, the earlier names the project. */
export const ECOSYSTEMS: Ecosystem[] = [javascript];
