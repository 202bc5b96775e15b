/** A well-known code generator. */
export interface CodeGenerator {
  /** Matches the path and header of what it writes. */
  output: RegExp;
  /** Matches a call of it. */
  call: RegExp;
  /** With no task that calls it, `run` works in the folder of this file. `writes` captures each output named there. */
  config?: { names: string[]; run: string; writes?: RegExp };
  /** What to say when no command is found. */
  otherwise?: string;
  /** Globs for what it writes, where it adds files all the time. */
  patterns?: string[];
}

const OUT = /^[^#\n]*?\bout(?:put)?"?:\s*["']?([\w./-]+)/gm;

export const GENERATORS: CodeGenerator[] = [
  {
    output: /protoc(?!ol)|protocol buffer|proto(buf)?\b.*compiler|\.proto\b|\.pb\.|_pb2|\bbuf\b/i,
    call: /\bbuf(\S*|\)) generate|\bprotoc\b|grpc_tools/i,
    config: { names: ['buf.gen.yaml', 'buf.gen.yml'], run: 'buf generate', writes: OUT },
  },
  {
    output: /\bsqlc\b/,
    call: /\bsqlc\S* generate/i,
    config: { names: ['sqlc.yaml', 'sqlc.yml', 'sqlc.json'], run: 'sqlc generate', writes: OUT },
  },
  {
    output: /gqlgen/,
    call: /gqlgen/,
    config: { names: ['gqlgen.yml', 'gqlgen.yaml'], run: 'go run github.com/99designs/gqlgen generate' },
  },
  { output: /mockery/, call: /\bmockery\b/, config: { names: ['.mockery.yaml', '.mockery.yml'], run: 'mockery' } },
  { output: /MockGen/, call: /\bmockgen\b/ },
  { output: /by Wire\b/, call: /\bwire\b/ },
  { output: /controller-gen/, call: /controller[-_]gen\W+.*object/i },
  { output: /swaggo/, call: /\bswag\S* init/ },
  { output: /oapi-codegen/, call: /oapi-codegen/ },
  { output: /\btempl\b/, call: /\btempl generate/ },
  {
    output: /hey-api|openapi-ts\b/,
    call: /openapi-ts\b/,
    config: { names: ['openapi-ts.config.ts', 'openapi-ts.config.js'], run: 'npx openapi-ts', writes: OUT },
  },
  { output: /openapi-typescript/, call: /openapi-typescript/ },
  { output: /openapi[- ]generator/i, call: /openapi-generator/ },
  {
    output: /\borval\b/,
    call: /\borval\b/,
    config: { names: ['orval.config.ts', 'orval.config.js'], run: 'npx orval' },
  },
  { output: /datamodel-codegen/, call: /datamodel-codegen/ },
  {
    output: /graphql[- ]code[- ]?gen/i,
    call: /graphql-codegen|gql-gen/,
    config: {
      names: ['codegen.yml', 'codegen.yaml', 'codegen.ts'],
      run: 'npx graphql-codegen',
      writes: /(?<=\bgenerates:[\s\S]{0,4000})^[ \t]+["']?([\w.-]*\/[\w./-]*)["']?:/gm,
    },
  },
  { output: /relay-compiler|@generated SignedSource/, call: /relay-compiler/ },
  { output: /\bprisma\b/i, call: /prisma generate/ },
  { output: /drizzle-kit/, call: /drizzle-kit generate/ },
  { output: /kysely-codegen/, call: /kysely-codegen/ },
  {
    output: /TanStack Router/i,
    call: /\btsr generate/,
    otherwise: 'Change the route files; the dev server or a build then rewrites the tree.',
  },
  {
    output: /Migrations\/\w+(\.Designer|ModelSnapshot)\.cs\n/,
    call: /\bef migrations add/,
    otherwise: 'Change the model, then add a migration with the Entity Framework tools.',
    patterns: ['**/Migrations/*.Designer.cs', '**/Migrations/*ModelSnapshot.cs'],
  },
  {
    output: /db\/schema\.rb\n/,
    call: /db:migrate/,
    config: { names: ['bin/rails'], run: 'bin/rails db:migrate' },
  },
  {
    output: /\.(g|freezed|mocks)\.dart\n[\s\S]*(GENERATED CODE - DO NOT MODIFY BY HAND|Mockito)/,
    call: /build_runner build/,
    config: { names: ['pubspec.yaml'], run: 'dart run build_runner build' },
  },
];
