import { cpp } from './cpp.js';
import { dart } from './dart.js';
import { dotnet } from './dotnet.js';
import type { Ecosystem } from './ecosystem.js';
import { elixir } from './elixir.js';
import { elm } from './elm.js';
import { go } from './go.js';
import { gradle } from './gradle.js';
import { javascript } from './javascript.js';
import { maven } from './maven.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { swift } from './swift.js';

/** Where one folder has manifests of several, the earlier names the project. */
export const ECOSYSTEMS: Ecosystem[] = [
  go,
  rust,
  python,
  maven,
  gradle,
  dotnet,
  elixir,
  php,
  ruby,
  javascript,
  cpp,
  dart,
  swift,
  elm,
];
