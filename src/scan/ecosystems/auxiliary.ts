import type { Repo } from '../../repo/repo.js';
import { sourceFiles } from '../own-code.js';
import { isInFlutterHost } from './dart.js';
import type { Requirement } from './ecosystem.js';
import { exampleOnlyTest } from './example-only.js';
import type { FoundManifest } from './manifests.js';

const SIDE_FOLDER =
  /^(?:(?:apps|packages)\/(?:docs?|website)|(?:\w+[-_])?docs?|docs?[-_]\w+|documentation|website|site|www|support|contrib|scripts?|hack|bench(?:es|marks?)?|\.[^/]+)(?=\/)/i;
const DOCS_TOOL =
  /^(mkdocs|mkdocstrings|mkautodoc|sphinx|sphinxcontrib|myst|furo|pdoc|vitepress|vuepress|@docusaurus|typedoc|ex_doc|makeup|yard)([-_/]|$)/i;
const BENCHMARK_TOOL =
  /^(criterion|divan|autocannon|tinybench|mitata|benchee|asv|pytest-(benchmark|codspeed)|benchmark(-ips|dotnet)?|phpbench\/phpbench)$|:(caliper|jmh-core)$/i;
const BENCHMARK_FOLDER = /(^|[/._-])(bench(es|marks?)?|perf(ormance)?[._-]?tests?)$/i;
/** A folder with this share of the code is the product, whatever its name. */
const SHARE_OF_PRODUCT = 0.5;

function isBesideProduct(repo: Repo, { path, folder, requirements }: FoundManifest): boolean {
  if (isInFlutterHost(repo, folder)) return true;
  const isBenchmark =
    BENCHMARK_FOLDER.test(folder) ||
    requirements.some(({ name, use }) => use === 'runtime' && BENCHMARK_TOOL.test(name));
  const side = SIDE_FOLDER.exec(path)?.[0] ?? (isBenchmark && folder);
  if (!side || side === '.') return false;
  const code = sourceFiles(repo);
  return code.filter((file) => file.startsWith(`${side}/`)).length <= code.length * SHARE_OF_PRODUCT;
}

/** Makes a test for the dependencies that serve only docs, examples, benchmarks or scripts, and not the product. */
export function auxiliaryTest(repo: Repo, manifests: FoundManifest[]) {
  const side = new Set(manifests.filter((manifest) => isBesideProduct(repo, manifest)));
  const isExampleOnly = exampleOnlyTest(repo, manifests);
  return (manifest: FoundManifest, { name, use }: Requirement): boolean => {
    if (use === 'auxiliary' || side.has(manifest)) return true;
    if (use !== 'dev') return false;
    return (
      DOCS_TOOL.test(name) ||
      BENCHMARK_TOOL.test(name) ||
      (manifest.ecosystem.name === 'javascript' && isExampleOnly(name))
    );
  };
}
