import type { Repo } from '../../repo/repo.js';
import type { Dependency } from '../facts.js';
import { auxiliaryTest } from './auxiliary.js';
import type { Requirement } from './ecosystem.js';
import { type FoundManifest, keyOf, readManifests, versionOf } from './manifests.js';

/** Frameworks that decide how code is written. The list only orders the stack; it adds nothing to it. */
const FRAMEWORK = new RegExp(
  `(^@?|^[^@]+[/:])(${[
    'react|react-native|next|expo|vue|nuxt|svelte|astro|solid-js|angular/core|nestjs/core|express|fastify|hono|electron',
    'tailwindcss|drizzle-orm|prisma|trpc/server|vite|vitest|jest|mocha|playwright/test|cypress',
    'django|flask|fastapi|sqlalchemy|sqlmodel|pydantic|celery|torch|pandas|pytest',
    'gin|echo|chi|fiber|cobra|gorm|grpc|connectrpc\\.com/connect|testify|tokio|axum|actix-web|serde|clap|bevy|tauri|sqlx|diesel',
    'spring-boot-starter-(parent|web|webmvc|data-jpa)|compose-bom|material3|hilt-android|room-runtime|retrofit|junit(-jupiter)?',
    'asp\\.net core|blazor|xunit|nunit|mstest\\.sdk|rails|sinatra|sidekiq|rspec(-rails)?|minitest',
    'laravel/framework|symfony/framework-bundle|doctrine/orm|phpunit|pest|phoenix|phoenix_live_view|ecto|oban',
    '^boost|qt\\d|gtest|catch2',
  ].join('|')})(/v\\d+)?$`,
  'i',
);
const USES: Requirement['use'][] = ['platform', 'runtime', 'dev', 'optional'];

interface Entry {
  uses: { manifest: FoundManifest; requirement: Requirement }[];
  rank: number;
}

function rankOf({ name, use }: Requirement): number {
  if (name.startsWith('@types/')) return 2 * USES.length;
  const isDefining = use === 'platform' || (use !== 'optional' && FRAMEWORK.test(name));
  return USES.indexOf(use) + (isDefining ? 0 : USES.length);
}

function ownPackageTest(manifests: FoundManifest[]): (manifest: FoundManifest, name: string) => boolean {
  const keyIn = ({ ecosystem }: FoundManifest, name: string) => `${ecosystem.name} ${keyOf(ecosystem, name)}`;
  const own = new Set(manifests.flatMap((manifest) => (manifest.name ? [keyIn(manifest, manifest.name)] : [])));
  // A JVM package goes by its artifact, without the group.
  return (manifest, name) => own.has(keyIn(manifest, name.slice(name.indexOf(':') + 1)));
}

/** The first use with a version tells it: the most central use, in the shallowest manifest. */
function describe(repo: Repo, { uses }: Entry): Dependency {
  const sorted = uses.toSorted((a, b) => rankOf(a.requirement) - rankOf(b.requirement));
  let fallback: Dependency | undefined;
  for (const { manifest, requirement } of sorted) {
    const version = versionOf(repo, manifest, requirement) ?? null;
    const dependency = { name: requirement.name, version, source: manifest.path };
    if (version) return dependency;
    fallback ??= dependency;
  }
  return fallback as Dependency;
}

export function buildStack(repo: Repo): Dependency[] {
  const { manifests } = readManifests(repo);
  const [isOwnPackage, isAuxiliary] = [ownPackageTest(manifests), auxiliaryTest(repo, manifests)];
  const entries = new Map<string, Entry>();
  for (const manifest of manifests) {
    for (const requirement of manifest.requirements) {
      const { name } = requirement;
      if (name === '' || isOwnPackage(manifest, name) || isAuxiliary(manifest, requirement)) continue;
      const key = `${manifest.ecosystem.name} ${keyOf(manifest.ecosystem, name)}`;
      const entry = entries.get(key) ?? { uses: [], rank: Number.POSITIVE_INFINITY };
      entry.uses.push({ manifest, requirement });
      entry.rank = Math.min(entry.rank, rankOf(requirement));
      entries.set(key, entry);
    }
  }
  return [...entries.values()]
    .sort((a, b) => a.rank - b.rank || b.uses.length - a.uses.length)
    .map((entry) => describe(repo, entry));
}
