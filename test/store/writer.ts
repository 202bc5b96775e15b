// A process that makes one write, or settles one, with a fault at its nth change to the disk. It prints the outcome as JSON.
import fs from 'node:fs';
import path from 'node:path';
import { applyChanges } from '../../src/store/apply.js';
import { recover } from '../../src/store/recover.js';

const { root, changes, label = 'test', fault, at, edit, user, startAt = 0 } = JSON.parse(fs.readFileSync(0, 'utf8'));
const real = { ...fs };
const NEEDS_SPACE = ['mkdirSync', 'writeFileSync', 'fsyncSync', 'renameSync'];
const steps = [];

const FAULTS = {
  kill(name, args) {
    if (name === 'writeFileSync') real.writeFileSync(args[0], args[1].slice(0, args[1].length / 2));
    process.kill(process.pid, 'SIGKILL');
  },
  full(name) {
    if (NEEDS_SPACE.includes(name)) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  },
  edit() {
    if (steps.length === at) real.writeFileSync(path.join(root, edit.path), edit.text);
  },
};

let isWithinStep = false;
for (const name of [...NEEDS_SPACE, 'rmSync', 'rmdirSync']) {
  fs[name] = (...args) => {
    if (isWithinStep) return real[name](...args);
    steps.push([name, ...args.slice(0, name === 'renameSync' ? 2 : 1)].join(' '));
    isWithinStep = true;
    try {
      if (steps.length >= at) FAULTS[fault](name, args);
      return real[name](...args);
    } finally {
      isWithinStep = false;
    }
  };
}

if (user) {
  process.setgid(user);
  process.setuid(user);
}
setTimeout(
  async () => {
    const outcome = await (changes ? applyChanges(root, changes, label) : recover(root)).then(
      (written) => ({ written }),
      (error) => ({ error: error.message }),
    );
    console.log(JSON.stringify({ ...outcome, steps }));
  },
  Math.max(0, startAt - Date.now()),
);
