import { findPackages, findStack } from '../../../src/scan/ecosystems/index.js';
import { project } from '../../support/project.js';

/** The stack as name to version, and the packages as folder to manager. */
export async function stackOf(files) {
  const repo = await project(files, { commit: false }).open();
  return {
    stack: Object.fromEntries(findStack(repo).map(({ name, version }) => [name, version])),
    packages: Object.fromEntries(findPackages(repo).map(({ path, manager }) => [path, manager])),
    skipped: Object.fromEntries(repo.skipped),
  };
}
