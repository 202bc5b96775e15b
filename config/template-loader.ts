import { readFileSync } from 'node:fs';
import type { LoadHook } from 'node:module';
import { precompileTemplate } from './precompile-template.js';

/** For `register` of `node:module`: lets a benchmark import source that imports a `.hbs` file. */
export const load: LoadHook = (url, context, next) =>
  url.endsWith('.hbs')
    ? { format: 'module', source: precompileTemplate(readFileSync(new URL(url), 'utf8')), shortCircuit: true }
    : next(url, context);
