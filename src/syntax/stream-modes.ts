import { clojure } from '@codemirror/legacy-modes/mode/clojure';
import { cmake } from '@codemirror/legacy-modes/mode/cmake';
import { coffeeScript } from '@codemirror/legacy-modes/mode/coffeescript';
import { commonLisp } from '@codemirror/legacy-modes/mode/commonlisp';
import { crystal } from '@codemirror/legacy-modes/mode/crystal';
import { d } from '@codemirror/legacy-modes/mode/d';
import { elm } from '@codemirror/legacy-modes/mode/elm';
import { erlang } from '@codemirror/legacy-modes/mode/erlang';
import { fortran } from '@codemirror/legacy-modes/mode/fortran';
import { haskell } from '@codemirror/legacy-modes/mode/haskell';
import { haxe } from '@codemirror/legacy-modes/mode/haxe';
import { julia } from '@codemirror/legacy-modes/mode/julia';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { fSharp, oCaml } from '@codemirror/legacy-modes/mode/mllike';
import { pascal } from '@codemirror/legacy-modes/mode/pascal';
import { perl } from '@codemirror/legacy-modes/mode/perl';
import { powerShell } from '@codemirror/legacy-modes/mode/powershell';
import { r } from '@codemirror/legacy-modes/mode/r';
import { scheme } from '@codemirror/legacy-modes/mode/scheme';
import { tcl } from '@codemirror/legacy-modes/mode/tcl';
import { vb } from '@codemirror/legacy-modes/mode/vb';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { vhdl } from '@codemirror/legacy-modes/mode/vhdl';
import { type StreamParser, StringStream } from '@codemirror/streamparser';
import type { ModeName } from './mode-names.js';
import type { Stretch } from './stretches.js';

const MODES: Record<ModeName, StreamParser<unknown>> = {
  clojure,
  cmake,
  coffeeScript,
  commonLisp,
  crystal,
  d,
  elm,
  erlang,
  fortran,
  fSharp,
  haskell,
  haxe,
  julia,
  lua,
  oCaml,
  pascal,
  perl,
  powerShell,
  r,
  scheme,
  tcl,
  vb,
  verilog,
  vhdl,
};

const INDENT = 2;
/** A tokenizer may change its state a few times before it moves on. One that never does is moved on by a character. */
const MAX_IDLE_STEPS = 10;

function nextKind(mode: StreamParser<unknown>, stream: StringStream, state: unknown): Stretch['kind'] | undefined {
  stream.start = stream.pos;
  for (let step = 0; step < MAX_IDLE_STEPS; step++) {
    const style = mode.token(stream, state) ?? '';
    if (stream.pos > stream.start) return (['comment', 'string'] as const).find((kind) => style.startsWith(kind));
  }
  stream.next();
  return undefined;
}

/** The comments and strings of a text, as one of CodeMirror's tokenizers sees them. */
export function stretchesByMode(name: ModeName, text: string): Stretch[] {
  const mode = MODES[name];
  const state = mode.startState?.(INDENT) ?? {};
  const found: Stretch[] = [];
  let open: Stretch | undefined;
  let offset = 0;
  for (const line of text.split('\n')) {
    const stream = new StringStream(line, INDENT, INDENT);
    if (line === '') mode.blankLine?.(state, INDENT);
    while (!stream.eol()) {
      const start = stream.pos;
      const kind = nextKind(mode, stream, state);
      // Some tokenizers pass over indentation even inside a string. That string goes on, unless another starts here.
      const isIndentation = !kind && start === 0 && stream.current().trim() === '';
      if (isIndentation && open?.kind === 'string' && stream.peek() !== text[open.from]) continue;
      // A comment or string arrives in pieces, at least one for each line.
      if (kind !== open?.kind) {
        open = kind && { kind, from: offset + start, to: 0 };
        if (open) found.push(open);
      }
      if (open) open.to = offset + Math.min(stream.pos, line.length);
    }
    offset += line.length + 1;
  }
  return found;
}
