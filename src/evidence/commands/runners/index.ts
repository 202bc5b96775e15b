import type { Runner } from '../runner.js';
import { make } from './make.js';
import { packageScripts } from './package-scripts.js';

export const RUNNERS: Runner[] = [packageScripts, make];
