import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('follows workspace inheritance and renames, and leaves out what no member uses', async () => {
  const { stack, packages } = await stackOf({
    'Cargo.toml': '[workspace]\nmembers = ["cli"]\n[workspace.dependencies]\nserde = "1.0.100"\nunused = "1"',
    'cli/Cargo.toml':
      '[package]\nname = "cli"\n[dependencies]\nserde.workspace = true\n[target."cfg(unix)".dependencies]\nmap = { package = "memmap2", version = "0.9" }',
    'cli_bench/Cargo.toml': '[dependencies]\nrand = "0.9"',
    'fuzz/Cargo.toml': '[dependencies]\nlibfuzzer-sys = "0.4"',
    'Cargo.lock': '[[package]]\nname = "serde"\nversion = "1.0.219"\n',
  });
  expect(stack).toEqual({ serde: '1.0.219', memmap2: '0.9' });
  expect(packages).toEqual({ '.': 'cargo', cli: 'cargo', cli_bench: 'cargo' });
});
