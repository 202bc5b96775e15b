import { defineConfig } from 'vitest/config';
import { precompileTemplate } from './config/precompile-template.js';

const BUNDLE_URL = JSON.stringify(new URL('scripts/agent-team.mjs', import.meta.url));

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
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // A worker loads the source once, and not once for each file.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
