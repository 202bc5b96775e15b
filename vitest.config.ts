import { defineConfig } from 'vitest/config';
import { precompileTemplate } from './config/precompile-template.js';

export default defineConfig({
  plugins: [{ name: 'handlebars', transform: (code, id) => (id.endsWith('.hbs') ? precompileTemplate(code) : null) }],
  test: { maxWorkers: '100%', include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
