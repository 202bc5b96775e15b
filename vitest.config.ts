import { readFileSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { precompileTemplate } from './config/precompile-template.js';

const BUNDLE_URL = JSON.stringify(new URL('scripts/agent-team.mjs', import.meta.url));

/** The tests that start the real host or are about processes. `pnpm test:quick` leaves them out. */
const PROCESS_TESTS = [
  'test/host/*.test.ts',
  'test/{bundle,install,release}.test.ts',
  'test/cli/main.test.ts',
  'test/hooks/{auto-mode,session-start}.test.ts',
  'test/store/faults.test.ts',
];

/** Scratch projects are made and deleted faster in memory. A container's /dev/shm is often small, or runs no programs. */
function canWorkInMemory(): boolean {
  try {
    const mounts = readFileSync('/proc/mounts', 'utf8');
    const { bavail, bsize } = statfsSync('/dev/shm');
    return !/ \/dev\/shm \S+ (ro\b|\S*noexec)/.test(mounts) && bavail * bsize > 2 ** 30;
  } catch {
    return false;
  }
}

export default defineConfig({
  plugins: [
    { name: 'handlebars', transform: (code, id) => (id.endsWith('.hbs') ? precompileTemplate(code) : null) },
    {
      // The source looks for the guard beside the running bundle.
      name: 'bundle-url',
      transform: (code, id) => (id.endsWith('/repo/bundled.ts') ? code.replace('import.meta.url', BUNDLE_URL) : null),
    },
  ],
  test: {
    maxWorkers: '100%',
    // A worker loads the source once, and not once for each file.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Projects start in the order of their names, so the short files come last and keep every core busy to the end.
    projects: [
      { extends: true, test: { name: 'processes', include: PROCESS_TESTS } },
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: PROCESS_TESTS,
          env: canWorkInMemory() ? { TMPDIR: '/dev/shm' } : {},
        },
      },
    ],
  },
});
