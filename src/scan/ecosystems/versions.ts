import { coerce, intersects, minVersion, satisfies, validRange } from 'semver';

const MAX_RANGE_LENGTH = 200;
/** Keeps three numbers of `5.3.1.RELEASE`, `2.0b1` or `1.2.3-rc.1`. */
const VERSION_WITH_SUFFIX = /(\d+(?:\.(?:\d+|[x*])){0,2})[\w.+@-]*/g;

/** A range in any ecosystem's notation as a semver range, or undefined for a tag, a URL or a variable. */
function asSemver(range: string | undefined): string | undefined {
  if (range === undefined || range.length > MAX_RANGE_LENGTH || !/\d/.test(range)) return undefined;
  const rewritten = range
    .replace(/^\[([^,]+)\]$/, '$1')
    .replace(/^[[(]([^,]+),\s*([^,]*)([\])])$/, (_, low, high, end) =>
      high ? `>=${low} <${end === ']' ? '=' : ''}${high}` : `>=${low}`,
    )
    .replace(/!=\s*[^\s,]+/g, '')
    .replace(/,|\sand\s/g, ' ')
    .replace(/\sor\s|\|+/g, '||')
    .replace(/\.\+/g, '.x')
    .replace(VERSION_WITH_SUFFIX, '$1')
    .replace(/\b0+(\d)/g, '$1')
    .replace(/~[>=]\s*(\d+)(\.\d+)?(?![.\d])/g, (_, major, minor = '') => `>=${major}${minor} <${Number(major) + 1}`)
    .replace(/~[>=]/g, '~')
    .replace(/==+/g, '=');
  return validRange(rewritten) ?? undefined;
}

/** The newest locked version that the range allows. A lock file that is behind its manifest gives none. */
export function pickLocked(range: string | undefined, locked: readonly string[]): string | undefined {
  if (locked.length === 0) return undefined;
  // Most locked versions are the very one that the range names, and that needs no arithmetic.
  if (locked.length === 1 && range?.replace(/^[\^~]/, '') === locked[0]) return locked[0];
  const allowed = asSemver(range) ?? '*';
  return locked
    .flatMap((text) => {
      const version = coerce(text, { loose: true });
      return version && satisfies(version, allowed) ? [{ text, version }] : [];
    })
    .sort((a, b) => b.version.compare(a.version))[0]?.text;
}

/** Whether a version or range is at a major. Undefined when it allows that major without starting there, or is unreadable. */
export function isAtMajor(range: string | undefined, major: number): boolean | undefined {
  const allowed = asSemver(range);
  if (allowed === undefined) return undefined;
  if (minVersion(allowed)?.major === major) return true;
  return intersects(allowed, `${major}.x`) ? undefined : false;
}
