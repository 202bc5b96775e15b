import type { Repo } from '../../repo/repo.js';
import type { Dependency } from '../facts.js';
import { groupBy } from '../miners/tally.js';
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

interface DependencyUse {
  manifest: FoundManifest;
  requirement: Requirement;
}

function rankOf({ name, use }: Requirement): number {
  if (name.startsWith('@types/')) return 2 * USES.length;
  const isDefining = use === 'platform' || (use !== 'optional' && FRAMEWORK.test(name));
  return USES.indexOf(use) + (isDefining ? 0 : USES.length);
}

const keyIn = ({ ecosystem }: FoundManifest, name: string) => `${ecosystem.name} ${keyOf(ecosystem, name)}`;

/** Takes the version from the first use that has one: the most central use, in the shallowest manifest. */
function describe(repo: Repo, uses: DependencyUse[]): Dependency {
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
  const isAuxiliary = auxiliaryTest(repo, manifests);
  const own = new Set(manifests.flatMap((manifest) => (manifest.name ? [keyIn(manifest, manifest.name)] : [])));
  const isListed = ({ manifest, requirement }: DependencyUse) => {
    // A JVM package goes by its artifact, without the group.
    const artifact = requirement.name.slice(requirement.name.indexOf(':') + 1);
    return requirement.name !== '' && !own.has(keyIn(manifest, artifact)) && !isAuxiliary(manifest, requirement);
  };
  const all = manifests.flatMap((manifest) => manifest.requirements.map((requirement) => ({ manifest, requirement })));
  return [...groupBy(all.filter(isListed), ({ manifest, requirement }) => keyIn(manifest, requirement.name)).values()]
    .map((uses) => ({ uses, rank: Math.min(...uses.map(({ requirement }) => rankOf(requirement))) }))
    .sort((a, b) => a.rank - b.rank || b.uses.length - a.uses.length)
    .map(({ uses }) => describe(repo, uses));
}
