import { describe, expect, test } from 'vitest';
import { minedFromFiles, times } from '../../support/mining.js';

const users = (count, name, text) => Object.fromEntries(times(count, (index) => [`src/${name}${index}.ts`, text]));
const texts = async (kind, files) => (await minedFromFiles(files)).of(kind).map(({ text }) => text);

describe('house wrappers', () => {
  const wrapped = {
    'src/i18n.ts':
      "import { useTranslation } from 'react-i18next';\nexport const useTranslate = () => useTranslation().t;\n",
    ...users(8, 'page', "import { useTranslate } from '@/i18n';\n"),
  };
  const direct = "import { useTranslation } from 'react-i18next';\n";

  test('a wrapper that is used far more than its library is stated', async () => {
    expect(await texts('wrapper', { ...wrapped, ...users(1, 'old', direct) })).toEqual([
      'Use `useTranslate` from `src/i18n.ts` rather than `useTranslation` from "react-i18next".',
    ]);
  });

  test('a wrapper that is marked deprecated is not recommended', async () => {
    const marked = `/** @deprecated Use the library's own hook. */\n${wrapped['src/i18n.ts']}`;
    expect(await texts('wrapper', { ...wrapped, 'src/i18n.ts': marked })).toEqual([]);
  });

  test('imports count even below a long template', async () => {
    const component = `<template>${'<p>Hello</p>\n'.repeat(400)}</template>\n<script setup>\n  ${direct}</script>\n`;
    const components = Object.fromEntries(['A', 'B', 'C'].map((name) => [`src/${name}.vue`, component]));
    expect(await texts('wrapper', { ...wrapped, ...components })).toEqual([]);
  });

  test('a wrapper that many files pass by is no convention', async () => {
    expect(await texts('wrapper', { ...wrapped, ...users(5, 'old', direct) })).toEqual([]);
  });

  test('a much-used module that merely imports a library wraps nothing', async () => {
    const money = "import { round } from 'lodash';\nexport const toCents = round;\n";
    expect(
      await texts('wrapper', { 'src/money.ts': money, ...users(9, 'a', "import { toCents } from './money';\n") }),
    ).toEqual([]);
  });

  test('a Python client is found through relative imports', async () => {
    const files = Object.fromEntries(times(5, (index) => [`shop/job${index}.py`, 'from .net import http_client\n']));
    expect(
      await texts('wrapper', { ...files, 'shop/net.py': 'import httpx\n\nhttp_client = httpx.Client()\n' }),
    ).toEqual([expect.stringContaining('`http_client` from `shop/net.py` rather than "httpx" directly')]);
  });
});

describe('lint bans', () => {
  const ban = (name, message) => ({ rules: { 'no-restricted-imports': ['error', { name, message }] } });

  test('a ban in an override is stated for those files only', async () => {
    const overrides = [{ files: ['ui/**/*.{ts,tsx}'], ...ban('fs', 'The browser has no files.') }];
    const { of } = await minedFromFiles({ '.eslintrc.json': { overrides, ...ban('moment', 'Use date-fns instead.') } });
    expect(of('ban').map(({ text, paths }) => [text, paths])).toEqual([
      ['A lint rule in `.eslintrc.json` bans "fs" in "ui/**/*.{ts,tsx}": "The browser has no files."', ['ui']],
      ['A lint rule in `.eslintrc.json` bans "moment": "Use date-fns instead."', ['.']],
    ]);
  });

  test('a ban that is commented out is none', async () => {
    const config =
      "export default { rules: { 'no-restricted-imports': ['error',\n// { name: 'fs', message: 'The browser has no files.' }\n] } };\n";
    expect(await texts('ban', { 'eslint.config.js': config })).toEqual([]);
  });

  test.for([
    ['ruff.toml', '[lint.flake8-tidy-imports.banned-api]\n"requests".msg = "Use the shared client."\n'],
    ['.golangci.yml', 'depguard:\n  deny:\n    - pkg: requests\n      desc: Use the shared client.\n'],
    ['clippy.toml', 'disallowed-methods = [{ path = "requests", reason = "Use the shared client." }]\n'],
    ['biome.json', '{"noRestrictedImports": {"options": {"paths": {"requests": "Use the shared client."}}}}'],
  ])('the bans in %s are read', async ([file, text]) => {
    expect(await texts('ban', { [file]: text })).toEqual([
      `A lint rule in \`${file}\` bans "requests": "Use the shared client."`,
    ]);
  });
});

describe('repeated pins', () => {
  const pinned = { 'go.mod': 'module shop\n\ngo 1.22\n', Dockerfile: 'FROM golang:1.22\n' };

  test('a version in three files is stated without its number', async () => {
    expect(await texts('pin', { ...pinned, '.github/workflows/ci.yml': 'go-version: "1.22"\n' })).toEqual([
      'The same Go version is written out in `Dockerfile`, `go.mod` and `.github/workflows/ci.yml`. An update of one leaves the others behind.',
    ]);
  });

  test('a tag that follows every release is no pin', async () => {
    const floating = Object.fromEntries(
      ['Dockerfile', 'deb/Dockerfile', 'rpm/Dockerfile'].map((file) => [file, 'FROM golang:1\n']),
    );
    expect(await texts('pin', floating)).toEqual([]);
  });

  test("an action's tag, a comment and another version are not the pin", async () => {
    const workflow = '# go 1.22\nuses: actions/setup-go@1.22\ngo-version: 1.21\n';
    expect(await texts('pin', { ...pinned, '.github/workflows/ci.yml': workflow })).toEqual([]);
  });
});

test('a Go ban names the files that its rule is limited to, and a family of bans stands once', async () => {
  const deny = (pkg) => `            - pkg: ${pkg}\n              desc: do not use ${pkg} in a migration\n`;
  const { of } = await minedFromFiles({
    '.golangci.yml': `linters:\n  settings:\n    depguard:\n      rules:\n        old:\n          files:\n            - '**/migrations/*.go'\n          deny:\n${deny('shop/models')}${deny('shop/api')}`,
  });
  expect(of('ban').map(({ text }) => text)).toEqual([
    expect.stringContaining('bans "shop/models" in "**/migrations/*.go"'),
  ]);
});

test.for([
  ['pattern: ^print.*$', []],
  ['pattern: ^fmt\\.Print(f|ln)?$', []],
  ['p: print\\b', []],
  ['pkg: ^fmt$', []],
  ['pattern: ^fmt\\.Println$', ['fmt.Println']],
  ["p: 'os\\.Exit' # Not even in main.", ['os.Exit']],
])('a forbidden Go pattern is stated only where it is one name: %s', async ([entry, names]) => {
  const { of } = await minedFromFiles({
    '.golangci.yml': `forbidigo:\n  forbid:\n    - ${entry}\n      msg: Use the logger instead.\n`,
  });
  expect(of('ban').map(({ text }) => /bans "(.*?)"/.exec(text)[1])).toEqual(names);
});
