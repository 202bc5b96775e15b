import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { locate } from '../repo/stored.js';
import { writing } from './disk.js';

/** Refuses a folder that a later write would fail on, before any tokens are spent on that write. */
export function requireWritable(root: string, folder: string): void {
  let nearest = locate(root, folder);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  writing(folder, () => accessSync(nearest, constants.W_OK));
}
