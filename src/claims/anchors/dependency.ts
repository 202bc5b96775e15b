import * as z from 'zod/mini';
import { checkDependency } from '../../scan/ecosystems/index.js';
import { ECOSYSTEMS } from '../../scan/ecosystems/registry.js';
import { type AnchorKind, anchorWith, text } from './kind.js';

const schema = anchorWith({
  dependency: text,
  major: z.optional(z.union([z.int().check(z.gte(0)), z.string().check(z.regex(/^\d+$/))])),
});

/** The project depends directly on a package, perhaps at a major version: `{dependency: "react", major: 19}`. */
export const dependency: AnchorKind<z.infer<typeof schema>> = {
  schema,
  check: (repo, anchor) => checkDependency(repo, anchor.dependency, anchor.major),
  historySearch(repo, anchor) {
    const manifests = repo.files.filter((path) => ECOSYSTEMS.some(({ manifests }) => manifests.test(path)));
    const catalogs = repo.files.filter((path) => /(^|\/)(pnpm-workspace\.yaml|\w+\.versions\.toml)$/.test(path));
    const shallowFirst = [...catalogs, ...manifests].sort((a, b) => a.length - b.length);
    return { paths: shallowFirst, words: anchor.dependency.split(':').slice(-1) };
  },
  paths: () => [],
  renamed: (anchor) => anchor,
};
