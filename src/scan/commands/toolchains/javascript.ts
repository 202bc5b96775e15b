import { fileIn } from '../../find-files.js';
import { nodeManagerOf } from '../../package-managers.js';
import { checkBinary } from '../runners/node-packages.js';
import { ALWAYS, type Toolchain } from '../toolchain.js';

const EXEC: Record<string, string> = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bunx' };
const CONFIG_ENDINGS = ['ts', 'mts', 'js', 'mjs', 'cjs', 'json'];
const FIXES = / --(fix|write|apply)(?!-dry|=false)\b/;

export const javascript: Toolchain = {
  language: 'JS/TS',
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
  usualTest(repo, folder) {
    if (!fileIn(repo, folder, ['package.json'])) return 'deno test';
    const isSetUp = (tool: string) =>
      fileIn(
        repo,
        folder,
        CONFIG_ENDINGS.map((ending) => `${tool}.config.${ending}`),
      ) && checkBinary(repo, folder, tool)?.status === 'holds';
    const call = isSetUp('vitest') ? 'vitest run' : isSetUp('jest') && 'jest';
    return call && `${EXEC[nodeManagerOf(repo, folder)]} ${call}`;
  },
};
