import fs from 'node:fs';
import path from 'node:path';

/** Ways to change a project as a user does. */
export function editing(shop) {
  function move(from, to) {
    fs.mkdirSync(path.dirname(shop.path(to)), { recursive: true });
    fs.renameSync(shop.path(from), shop.path(to));
  }
  return {
    /** Replaces the first match, and gives the file's new text. */
    edit(file, from, to) {
      const text = shop.read(file);
      const edited = text.replace(from, to);
      if (edited === text) throw new Error(`${file} does not hold ${from}`);
      shop.write({ [file]: edited });
      return edited;
    },
    move,
    commitMove(from, to) {
      move(from, to);
      shop.commit(`Move ${from}`);
    },
  };
}
