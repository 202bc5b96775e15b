import fs from 'node:fs';
import path from 'node:path';
import glob from 'fast-glob';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { CHECKOUT } from './support/project.js';

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

function readPage(file) {
  const page = { anchors: [], links: [] };
  marked.walkTokens(marked.lexer(fs.readFileSync(path.join(CHECKOUT, file), 'utf8')), (token) => {
    if (token.type === 'heading') page.anchors.push(anchorOf(token.text));
    if ((token.type === 'link' || token.type === 'image') && !/^[a-z]+:/.test(token.href)) {
      const [name, anchor] = decodeURIComponent(token.href).split('#');
      const target = name === '' ? file : path.posix.join(path.posix.dirname(file), name, '.');
      page.links.push({ place: `${file}: ${token.href}`, target, anchor });
    }
  });
  return page;
}

const pages = new Map(
  glob.sync(['README.md', 'docs/**/*.md'], { cwd: CHECKOUT }).map((file) => [file, readPage(file)]),
);
const links = [...pages.values()].flatMap((page) => page.links);

test('every relative link in the README and the docs leads to a file or folder, in exact letter case', () => {
  const ignore = ['node_modules/**', '.git/**'];
  const paths = new Set(glob.sync('**', { cwd: CHECKOUT, dot: true, onlyFiles: false, ignore }));
  expect(links).not.toEqual([]);
  expect(links.filter(({ target }) => !paths.has(target)).map(({ place }) => place)).toEqual([]);
});

test('every link to a part of a page names one of its headings', () => {
  const deep = links.filter(({ target, anchor }) => anchor !== undefined && target.endsWith('.md'));
  const lost = deep.filter(({ target, anchor }) => !(pages.get(target) ?? readPage(target)).anchors.includes(anchor));
  expect(deep).not.toEqual([]);
  expect(lost.map(({ place }) => place)).toEqual([]);
});
