import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripComments } from '../../src/syntax/comments.js';
import { findQuote } from '../../src/syntax/occurrences.js';
import { outline, symbolSpan } from '../../src/syntax/outline.js';

const SAMPLES = [
  [
    'a.ts',
    'export class Cart {\n  async add(\n    item: Item,\n  ) {\n    const local = `}${f(`//`)}`;\n    if (/[{]/.test(x)) go();\n  }\n}\n// function gone() {}\nconst MAX = 3;',
    'Cart 1-8, add 2-7, MAX 10-10',
  ],
  [
    'a.py',
    'class Cart:\n    def add(self):\n        x = """\ndef no():\n"""\n\n        return x\nMAX = 3',
    'Cart 1-7, add 2-7, MAX 8-8',
  ],
  ['a.go', 'const (\n\tMax = 3\n)\nfunc (c *Cart) Add() {\n\tq := `\n}`\n}', 'Max 2-2, Add 4-7'],
  [
    'a.rs',
    "impl<'a> Show for Cart<'a> {\n    pub fn add<T>(&'a self)\n    where T: X\n    {\n    }\n}",
    'Cart 1-6, add 2-5',
  ],
  [
    'A.java',
    'public class Cart {\n  int max = 3;\n  public List<X> add(int a) {\n    run(a);\n  }\n}',
    'Cart 1-6, max 2-2, add 3-5',
  ],
  ['a.kt', 'data class Cart(val a: Int) {\n  fun add() =\n    1\n}', 'Cart 1-4, add 2-3'],
  ['A.cs', 'class Cart\n{\n  public void Add()\n  {\n    Run();\n  }\n}', 'Cart 1-7, Add 3-6'],
  ['a.rb', 'class Cart\n  def add!\n    1\n  rescue\n    2\n  end\nend', 'Cart 1-7, add! 2-6'],
  ['a.php', '<?php\nfinal class Cart\n{\n  public function add()\n  {\n  }\n}', 'Cart 2-7, add 4-6'],
  ['a.ex', 'defmodule Shop.Cart do\n  def add(a) do\n    a\n  end\nend', 'Shop.Cart 1-5, add 2-4'],
  ['a.cpp', '#define MAX 3\nint Cart::add(int a)\n{\n  return f(a);\n}', 'MAX 1-1, add 2-5'],
  ['a.proto', 'service Cart {\n  rpc Add(A) returns (B);\n}', 'Cart 1-3, Add 2-2'],
  ['a.sql', 'CREATE TABLE `cart` (\n  id INT\n);\nCREATE UNIQUE INDEX by_id\nON cart (id);', 'cart 1-3, by_id 4-5'],
  ['a.sh', 'add() {\n  case $# in\n    1) echo;;\n  esac\n}\nMAX=3', 'add 1-5, MAX 6-6'],
];

test.each(SAMPLES)('outlines %s', (path, text, expected) => {
  const entries = outline(path, text).map(({ name, line, lastLine }) => `${name} ${line}-${lastLine}`);
  expect(entries.join(', ')).toBe(expected);
});

test('a signature holds its wrapped parameters', () => {
  expect(outline('a.ts', SAMPLES[0][1])[1]).toMatchObject({ kind: 'method', signature: 'async add( item: Item, )' });
});

test('a bare name gives every declaration, and Type.method gives one, with its decorator', () => {
  const text = 'class A:\n    def run(self): pass\nclass B:\n    @cached\n    def run(self): pass';
  expect(symbolSpan('a.py', text, 'run')).toHaveLength(2);
  expect(symbolSpan('a.py', text, 'B.run')).toEqual([{ from: 4, to: 5 }]);
});

test('comments and doc strings go, and strings stay', () => {
  const words = (path, text) => stripComments(path, text).match(/\w+/g).join(' ');
  expect(words('a.ts', 'a("//b"); /* c */ d // e')).toBe('a b d');
  expect(words('a.py', 'def a():\n    """b"""\n    c(\n        """d""", "#e")  # f')).toBe('def a c d e');
});

test('in any text, stripping moves nothing and spans stay inside the file', () => {
  const piece = fc.constantFrom(
    ...'\n"\'`{}()#\\ ',
    '/*',
    '*/',
    '//',
    '"""',
    '${',
    'class A',
    'def f',
    'func g',
    'end',
  );
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), fc.array(piece, { maxLength: 60, size: 'max' }), ([path], pieces) => {
      const text = pieces.join('');
      const lengths = (source) => source.split('\n').map((line) => line.length);
      expect(lengths(stripComments(path, text))).toEqual(lengths(text));
      for (const { line, lastLine } of outline(path, text)) {
        expect(line <= lastLine && lastLine <= lengths(text).length).toBe(true);
      }
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('a quote is found however the white space between its tokens changes', () => {
  const token = fc.constantFrom('max', '30', '=', '(', ')', ',', ';', '{', '}', '*', '\\');
  const spaced = fc.array(fc.tuple(token, fc.constantFrom(' ', '\n', '\t', '\n    ')), { minLength: 1 });
  fc.assert(
    fc.property(spaced, (pairs) => {
      const quote = pairs.map(([text]) => text).join(' ');
      expect(findQuote('a.ts', pairs.flat().join(''), quote)).not.toEqual([]);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a declaration goes on after the `>` that closes its wrapped type parameters', () => {
  const text = 'class Box<\n  A,\n> {\n  open() {\n  }\n}\nconst b = 1;\n';
  expect(outline('a.ts', text)).toMatchObject([
    { name: 'Box', line: 1, lastLine: 6 },
    { name: 'open', owner: 'Box' },
    { name: 'b' },
  ]);
});
