import { expect, test } from 'vitest';
import { stripComments } from '../../src/syntax/comments.js';

const COMMENTS = {
  '; gone': 'clj lisp scm',
  '# gone': 'cmake coffee cr jl pl ps1 r tcl',
  '// gone': 'd fs hx sv',
  '-- gone': 'elm hs lua vhd',
  '(* gone *)': 'ml pas',
  '% gone': 'erl',
  '! gone': 'f90',
  "' gone": 'vb',
};

test('each stream tokenizer finds a comment, and leaves the code around it', () => {
  for (const [comment, extensions] of Object.entries(COMMENTS)) {
    for (const extension of extensions.split(' ')) {
      const stripped = stripComments(`a.${extension}`, `first\n\n${comment}\nlast\n`);
      expect.soft(stripped, extension).toBe(`first\n\n${' '.repeat(comment.length)}\nlast\n`);
    }
  }
});
