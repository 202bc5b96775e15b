import { fileIn } from '../../find-files.js';
import { nodeManagerOf } from '../../package-managers.js';
import { checkBinary } from '../runners/node-packages.js';
import { shellQuote } from '../shell.js';
import { ALWAYS, type SingleTestForm, type Toolchain } from '../toolchain.js';

const EXEC: Record<string, string> = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bunx' };
const FIXES = / --(fix|write|apply)(?!-dry|=false)\b/;

const RUNNER_IMPORT = /(?:from |require\()['"](node:test|bun:test|vitest|@jest\/globals|@playwright\/test)['"]/;

/** `module` is what the runner's tests import. Some runners also give their functions as globals. */
const byTitle = (call: RegExp, form: string, option: string, module?: string): SingleTestForm => ({
  call,
  runs(text) {
    const imported = RUNNER_IMPORT.exec(text)?.[1];
    return imported ? imported === module : !/^(node|playwright) /.test(form);
  },
  folderCommand: (path, { repo, folder }) =>
    /^(vitest|jest)/.test(form) ? `${EXEC[nodeManagerOf(repo, folder)]} ${form} ${shellQuote(`${path}/`)}` : undefined,
  files: /(\.(test|spec)|(^|\/)(tests?|__tests__)\/[^/.]+)\.[cm]?[jt]sx?$/,
  declaration: /^\s*(?:it|test)\(\s*['"]([\w ,-]{8,60})['"]/m,
  setUp: { files: /(^|\/)((vitest|jest|tests?)[.-]setup|setup[.-]?[tT]ests?|tests?\/setup)\.[cm]?[jt]sx?$/ },
  command({ path, name }, { repo, folder }) {
    const launcher = /^(node|bun|deno) /.test(form) ? '' : `${EXEC[nodeManagerOf(repo, folder)]} `;
    return `${launcher}${form} ${option} ${shellQuote(name)} ${shellQuote(path)}`;
  },
});

export const javascript: Toolchain = {
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  manifests: ['package.json', 'deno.json', 'deno.jsonc'],
  tools: [
    {
      call: /^vitest\b(?! bench)/,
      kind: 'test',
      watches: /^(?!.* (run|--run|--watch[= ]false|--no-watch)\b)/,
      once: '--run',
      narrow: / --project\b/,
    },
    {
      call: /^(react-scripts|craco) test\b/,
      kind: 'test',
      watches: /^(?!.*--watchAll=false)/,
      once: '--watchAll=false',
    },
    { call: /^ng test\b/, kind: 'test', watches: /^(?!.*--(watch[= ]false|no-watch))/, once: '--watch=false' },
    {
      call: /^(jest|_?mocha|ava|tap|tape|uvu|jasmine|borp|karma start|(bun|deno|vp) test|(node|tsx) .*--test)( |$)/,
      kind: 'test',
      rewrites: / (-u|--updateSnapshot)\b/,
      narrow: / --selectProjects\b/,
    },
    { call: /^(playwright test|cypress (run|open))\b/, kind: 'test', narrow: ALWAYS, watches: / (--ui|open)\b/ },
    {
      call: /^(eslint|oxlint|xo|standard|stylelint|tslint|biome (check|lint|ci)|(next|ng|expo|deno) lint)( |$)/,
      kind: 'lint',
      rewrites: FIXES,
    },
    {
      call: /^(prettier .*(--check|-c|-l|--list-different)|(oxfmt|deno fmt) .*--check|dprint check)\b/,
      kind: 'lint',
      narrow: ALWAYS,
    },
    { call: /^(prettier|biome format)\b/, kind: 'format', rewrites: / (--write|-w)\b/ },
    { call: /^(oxfmt|(deno|dprint) fmt)\b/, kind: 'format', rewrites: ALWAYS },
    {
      call: /^((vue-)?tsc .*--noEmit|svelte-check|(astro|deno) check|nux[it] typecheck|flow check|tsd)\b/,
      kind: 'typecheck',
    },
    {
      call: /^(tsc|tsgo|tsup|tsdown|rollup|esbuild|webpack(?![ -](serve|dev))|(vite|next|nuxt|astro|ng|nest) build)\b/,
      kind: 'build',
      watches: / -w\b/,
    },
    { call: /^(vite( dev| serve| -.*)?$|(next|nuxt|astro) dev|nodemon|ng serve|webpack[ -](serve|dev))/, kind: 'dev' },
    { call: /^((prisma|drizzle-kit) generate|graphql-codegen|openapi-ts)\b/, kind: 'generate' },
  ],
  usual(repo, folder) {
    const withConfig = (tool: string, args: string) => {
      const configs = ['ts', 'mts', 'js', 'mjs', 'cjs', 'json'].map((ending) => `${tool}.config.${ending}`);
      const isSetUp = fileIn(repo, folder, configs) && checkBinary(repo, folder, tool)?.status === 'holds';
      return isSetUp && `${EXEC[nodeManagerOf(repo, folder)]} ${tool}${args}`;
    };
    const isDeno = fileIn(repo, folder, ['deno.json', 'deno.jsonc']) && !fileIn(repo, folder, ['package.json']);
    return [withConfig('vitest', ' run'), withConfig('jest', ''), withConfig('eslint', ' .'), isDeno && 'deno test'];
  },
  oneTest: [
    byTitle(/^vitest/, 'vitest run', '-t', 'vitest'),
    byTitle(/^jest/, 'jest', '-t', '@jest/globals'),
    byTitle(/^_?mocha/, 'mocha', '-g'),
    byTitle(/^playwright/, 'playwright test', '-g', '@playwright/test'),
    byTitle(/^bun test/, 'bun test', '-t', 'bun:test'),
    byTitle(/^deno test/, 'deno test', '--filter'),
    byTitle(/^(node .*--test|borp)/, 'node --test', '--test-name-pattern', 'node:test'),
  ],
};
