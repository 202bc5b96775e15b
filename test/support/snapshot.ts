import fs from 'node:fs';
import path from 'node:path';

/** Every folder, link and file of a project, with modes and exact bytes. Git's folder and the work folder are left out. */
export function snapshot(root, folder = '') {
  const entries = fs.readdirSync(path.join(root, folder)).flatMap((name) => {
    const file = path.posix.join(folder, name);
    if (file === '.git' || file === '.agent-team') return [];
    const stats = fs.lstatSync(path.join(root, file));
    if (stats.isSymbolicLink()) return [[file, `link to ${fs.readlinkSync(path.join(root, file))}`]];
    if (stats.isDirectory()) return [[file, 'folder'], ...Object.entries(snapshot(root, file))];
    return [[file, `${(stats.mode & 0o777).toString(8)} ${fs.readFileSync(path.join(root, file), 'latin1')}`]];
  });
  return Object.fromEntries(entries);
}
