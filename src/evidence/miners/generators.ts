/** A well-known code generator. */
export interface Generator {
  /** Matches the path and header of what it writes. */
  output: RegExp;
  /** Matches a call of it. */
  call: RegExp;
  /** With no task that calls it, `run` works in the folder of its `config` file. */
  direct?: { config: string[]; run: string };
  /** Matches the files that it reads. */
  input?: RegExp;
}

export const GENERATORS: Generator[] = [
  {
    output: /protoc|protocol buffer|proto(buf)?\b.*compiler|\.proto\b/i,
    call: /\bbuf generate|\bprotoc\b|grpc_tools/,
    direct: { config: ['buf.gen.yaml', 'buf.gen.yml'], run: 'buf generate' },
    input: /\.proto$/,
  },
  {
    output: /\bsqlc\b/,
    call: /\bsqlc\S* generate/,
    direct: { config: ['sqlc.yaml', 'sqlc.yml', 'sqlc.json'], run: 'sqlc generate' },
  },
  {
    output: /gqlgen/,
    call: /gqlgen/,
    direct: { config: ['gqlgen.yml', 'gqlgen.yaml'], run: 'go run github.com/99designs/gqlgen generate' },
    input: /\.graphqls?$/,
  },
  { output: /mockery/, call: /\bmockery\b/, direct: { config: ['.mockery.yaml', '.mockery.yml'], run: 'mockery' } },
  { output: /controller-gen/, call: /controller[-_]gen\W+.*object/i },
  { output: /swaggo/, call: /\bswag\S* init/ },
  { output: /\btempl\b/, call: /\btempl generate/, input: /\.templ$/ },
  { output: /hey-api|openapi-ts\b/, call: /openapi-ts\b/ },
  { output: /openapi-typescript/, call: /openapi-typescript/ },
  { output: /openapi[- ]generator/i, call: /openapi-generator/ },
  { output: /\borval\b/, call: /\borval\b/ },
  { output: /datamodel-codegen/, call: /datamodel-codegen/ },
  { output: /graphql[- ]code[- ]?gen/i, call: /graphql-codegen/ },
  { output: /relay-compiler|@generated SignedSource/, call: /relay-compiler/ },
  { output: /\bprisma\b/i, call: /prisma generate/, input: /\.prisma$/ },
  { output: /kysely-codegen/, call: /kysely-codegen/ },
  { output: /TanStack Router/i, call: /\btsr generate/ },
  {
    output: /db\/schema\.rb\n/,
    call: /db:migrate/,
    direct: { config: ['bin/rails'], run: 'bin/rails db:migrate' },
    input: /(^|\/)db\/migrate\/\d/,
  },
  {
    output: /\.(g|freezed)\.dart\b/,
    call: /build_runner build/,
    direct: { config: ['pubspec.yaml'], run: 'dart run build_runner build' },
  },
];
