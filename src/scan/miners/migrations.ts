/** A numbered file or SQL anywhere below a folder of migrations, or any module where Django or Alembic keeps them. */
const IN_MIGRATIONS =
  /migrat[^/]*\/(.*\/)?(v?\d[^/]*|[^/]*\.sql)$|(^|\/)(migrations|(migrations|alembic)\/versions)\/[^/]*\.py$/i;
/** Entity Framework keeps its own record beside each migration. */
const RECORD_OF_A_TOOL = /\.Designer\.cs$|\/meta\/\d+_snapshot\.json$/;

/** A tool drafts a migration once, and people then edit it. So it is no generated output, whatever marks it as one. */
export const isMigration = (path: string): boolean => IN_MIGRATIONS.test(path) && !RECORD_OF_A_TOOL.test(path);
