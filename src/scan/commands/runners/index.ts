import type { TaskRunner } from '../runner.js';
import { cargoAliases } from './cargo-aliases.js';
import { composer } from './composer.js';
import { just } from './just.js';
import { make } from './make.js';
import { mise } from './mise.js';
import { mix } from './mix.js';
import { nox } from './nox.js';
import { packageScripts } from './package-scripts.js';
import { rake } from './rake.js';
import { acrossPackages, runAll } from './script-fan-out.js';
import { deno, hatch, pdm, poe, taskipy } from './table-runners.js';
import { taskfile } from './taskfile.js';
import { tox } from './tox.js';

export const RUNNERS: TaskRunner[] = [
  packageScripts,
  acrossPackages,
  runAll,
  deno,
  make,
  just,
  taskfile,
  mise,
  poe,
  taskipy,
  pdm,
  hatch,
  tox,
  nox,
  composer,
  mix,
  rake,
  cargoAliases,
];
