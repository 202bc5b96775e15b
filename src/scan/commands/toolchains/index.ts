import type { Toolchain } from '../toolchain.js';
import { anyLanguage } from './any-language.js';
import { dotnet } from './dotnet.js';
import { elixir } from './elixir.js';
import { go } from './go.js';
import { javascript } from './javascript.js';
import { gradle, maven } from './jvm.js';
import { native } from './native.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';

export const TOOLCHAINS: Toolchain[] = [
  javascript,
  python,
  go,
  rust,
  maven,
  gradle,
  dotnet,
  ruby,
  php,
  elixir,
  native,
  anyLanguage,
];
