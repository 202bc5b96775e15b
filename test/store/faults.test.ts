import { execFile, execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'tsup';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { applyChanges } from '../../src/store/apply.js';
import { withLock } from '../../src/store/lock.js';
import { recover, WRITE_LOCK } from '../../src/store/recover.js';
import { undoChanges } from '../../src/store/undo.js';
import { CHECKOUT } from '../support/project.js';
import { snapshot } from '../support/snapshot.js';
import { CREATED, EDITED, PLAN, plannedProject } from './plan.js';

const NOBODY = 65534;
let writer: string;

beforeAll(async () => {
  const outDir = fs.mkdtempSync(path.join(os.tmpdir(), 'writer-'));
  const entry = { writer: path.join(CHECKOUT, 'test/store/writer.ts') };
  await build({ config: false, entry, outDir, format: 'cjs', noExternal: [/./], silent: true });
  writer = path.join(outDir, 'writer.cjs');
  return () => fs.rmSync(outDir, { recursive: true });
});

/** `under` is a command that runs the writer. */
function write(shop, job, under = []) {
  const [command, ...args] = [...under, process.execPath, writer];
  const input = JSON.stringify({ root: shop.root, changes: PLAN, ...job });
  const { signal, stdout, stderr } = spawnSync(command, args, { input, encoding: 'utf8' });
  expect(stderr).toBe('');
  return signal ? { signal } : JSON.parse(stdout);
}

const undoJob = (shop) => ({ changes: undoChanges(shop.root), label: 'undo' });
const undo = (shop) => applyChanges(shop.root, undoChanges(shop.root), 'undo');

async function writtenProject() {
  const shop = plannedProject();
  await applyChanges(shop.root, PLAN, 'test');
  return shop;
}

const stepsOfWrite = () => write(plannedProject(), {}).steps;
const publishing = (steps, file) => steps.findIndex((step) => step.startsWith('renameSync') && step.endsWith(file)) + 1;
const bothStates = async () => [snapshot(plannedProject().root), snapshot((await writtenProject()).root)];

/** Whatever a fault left, no file is cut short; recovery gives all or nothing; and undo then gives the first state. */
async function expectNothingLost(shop, [before, after], step) {
  const left = snapshot(shop.root);
  for (const { path } of PLAN) expect([before[path], after[path]], step).toContain(left[path]);
  await recover(shop.root);
  expect([before, after], step).toContainEqual(snapshot(shop.root));
  await undo(shop);
  expect(snapshot(shop.root), step).toEqual(before);
}

describe('a kill', () => {
  test('at any step of a write loses nothing', async () => {
    const states = await bothStates();
    for (const [index, step] of stepsOfWrite().entries()) {
      const shop = plannedProject();
      expect(write(shop, { fault: 'kill', at: index + 1 })).toEqual({ signal: 'SIGKILL' });
      await expectNothingLost(shop, states, step);
    }
  });

  test('at any step of an undo loses nothing', async () => {
    const states = await bothStates();
    const sample = await writtenProject();
    for (const [index, step] of write(sample, undoJob(sample)).steps.entries()) {
      const shop = await writtenProject();
      expect(write(shop, { ...undoJob(shop), fault: 'kill', at: index + 1 })).toEqual({ signal: 'SIGKILL' });
      await expectNothingLost(shop, states, step);
    }
  });

  function halfWritten(at = publishing(stepsOfWrite(), EDITED)) {
    const shop = plannedProject();
    write(shop, { fault: 'kill', at });
    expect(shop.exists(CREATED)).toBe(true);
    return shop;
  }

  test('at any step of a recovery loses nothing', async () => {
    const states = await bothStates();
    const at = publishing(stepsOfWrite(), EDITED);
    for (const [index, step] of write(halfWritten(at), { changes: null }).steps.entries()) {
      const shop = halfWritten(at);
      expect(write(shop, { changes: null, fault: 'kill', at: index + 1 })).toEqual({ signal: 'SIGKILL' });
      await expectNothingLost(shop, states, step);
    }
  });

  test('followed by a hand edit keeps the edit', async () => {
    const shop = halfWritten();
    shop.write({ [CREATED]: 'mine' });
    await recover(shop.root);
    expect(snapshot(shop.root)).toMatchObject(snapshot(plannedProject().root));
    expect(shop.read(CREATED)).toBe('mine');
  });

  test('is rolled back by the undo verb', async () => {
    const shop = halfWritten();
    expect((await shop.cli('undo', '--yes')).stdout).toContain('Rolled back an interrupted write');
    expect(snapshot(shop.root)).toEqual(snapshot(plannedProject().root));
  });

  test('during an undo is made good by running undo again', async () => {
    const [sample, shop] = [await writtenProject(), await writtenProject()];
    const at = publishing(write(sample, undoJob(sample)).steps, EDITED);
    write(shop, { ...undoJob(shop), fault: 'kill', at });
    expect((await shop.cli('undo', '--yes')).status).toBe(0);
    expect(snapshot(shop.root)).toEqual(snapshot(plannedProject().root));
  });
});

describe('a full disk', () => {
  const LARGE = [...PLAN, { path: '.claude/agents/large.md', before: null, after: 'x'.repeat(300_000) }];

  test('from any step on loses nothing, and is named as the cause', async () => {
    const states = await bothStates();
    const steps = stepsOfWrite();
    for (const [index, step] of steps.slice(0, publishing(steps, '1.json')).entries()) {
      const shop = plannedProject();
      expect(write(shop, { fault: 'full', at: index + 1 }).error, step).toMatch(
        /^Cannot write \.\S+: the disk is full/,
      );
      await expectNothingLost(shop, states, step);
    }
  });

  test('as a limit on file size changes nothing', () => {
    const shop = plannedProject();
    const before = snapshot(shop.root);
    expect(write(shop, { changes: LARGE }, ['sh', '-c', 'ulimit -f 100 && exec "$@"', 'sh']).error).toContain(
      'limit on file size',
    );
    expect(snapshot(shop.root)).toEqual(before);
  });

  const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', os.tmpdir()]).status === 0;

  test.runIf(canMount)('on a real file system, with room for the journal only, changes nothing', () => {
    const shop = plannedProject();
    const before = snapshot(shop.root);
    // The mount goes with its process, so the project is copied in, and what is left of it is copied out.
    const script =
      'mount -t tmpfs -o size=400k none "$HOME" && cp -a "$SHOP"/. "$HOME" && "$@" && rm -r "$SHOP" && cp -a "$HOME" "$SHOP"';
    const under = ['env', `HOME=${shop.home}`, `SHOP=${shop.root}`, 'unshare', '-rm', 'sh', '-c', script, 'sh'];
    expect(write(shop, { root: shop.home, changes: LARGE }, under).error).toContain('large.md: the disk is full');
    expect(snapshot(shop.root)).toEqual(before);
  });
});

test.each(['.claude', '.claude/agents', '.'])('a read-only %s is named as the cause, and nothing changes', (folder) => {
  const shop = plannedProject();
  // Permissions do not bind root.
  const user = process.getuid() === 0 ? NOBODY : undefined;
  if (user) execFileSync('chown', ['-R', `${user}:${user}`, path.dirname(shop.root)]);
  fs.chmodSync(shop.path(folder), 0o555);
  onTestFinished(() => fs.chmodSync(shop.path(folder), 0o755));
  const before = snapshot(shop.root);
  expect(write(shop, { user }).error).toMatch(/^Cannot write \.\S+: permission is denied/);
  expect(snapshot(shop.root)).toEqual(before);
});

test('a save at any step before its own file is replaced stops the write, and is kept', () => {
  const edit = { path: EDITED, text: 'saved meanwhile' };
  const expected = { ...snapshot(plannedProject().root), [EDITED]: `600 ${edit.text}` };
  for (let at = publishing(stepsOfWrite(), EDITED) - 1; at > 0; at--) {
    const shop = plannedProject();
    const { error, steps } = write(shop, { fault: 'edit', at, edit });
    expect(error, steps[at - 1]).toContain(`${EDITED} changed after the plan was made`);
    expect(snapshot(shop.root)).toEqual(expected);
  }
});

describe('several processes at once', () => {
  function race(shop, plans, under = []) {
    const [command, ...args] = [...under, process.execPath, writer];
    const startAt = Date.now() + 500;
    const run = (changes) =>
      new Promise((resolve, reject) => {
        const child = execFile(command, args, (error, stdout) => (error ? reject(error) : resolve(JSON.parse(stdout))));
        child.stdin.end(JSON.stringify({ root: shop.root, changes, startAt }));
      });
    return Promise.all(plans.map(run));
  }
  const NAMES = ['a', 'b', 'c', 'd', 'e'];

  test('on the same files: one wins whole, and the others are refused', async () => {
    const shop = plannedProject();
    const outcomes = await race(
      shop,
      NAMES.map((after) => PLAN.map((change) => ({ ...change, after }))),
    );
    const winners = NAMES.filter((_, index) => outcomes[index].written);
    expect(winners).toHaveLength(1);
    expect(PLAN.map(({ path }) => shop.read(path))).toEqual(PLAN.map(() => winners[0]));
    expect(outcomes.filter(({ error }) => error?.includes('changed after the plan'))).toHaveLength(4);
  });

  const APART = ['unshare', '-rpf', '--mount-proc'];

  test.runIf(spawnSync(APART[0], [...APART.slice(1), 'true']).status === 0)(
    'one in a sandbox, which cannot see the holder of the lock, still waits',
    async () => {
      const shop = plannedProject();
      const { outcome } = await withLock(shop.root, WRITE_LOCK, async () => {
        const outcome = race(shop, [PLAN], APART);
        await sleep(1500);
        expect(shop.exists(CREATED)).toBe(false);
        return { outcome };
      });
      expect(await outcome).toMatchObject([{ written: expect.arrayContaining([CREATED]) }]);
    },
  );

  test('on different files: all are written, and each can be undone', async () => {
    const shop = plannedProject();
    const before = snapshot(shop.root);
    await race(
      shop,
      NAMES.map((name) => [{ path: `.claude/rules/${name}.md`, before: null, after: name }]),
    );
    expect(NAMES.map((name) => shop.read(`.claude/rules/${name}.md`))).toEqual(NAMES);
    for (const _ of NAMES) await undo(shop);
    expect(snapshot(shop.root)).toEqual(before);
  });
});
