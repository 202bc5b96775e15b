import { type FrontMatter, isMapping, type Problem } from '../../markdown/front-matter.js';
import { lineAt } from '../../text/lines.js';
import { parseHostYaml } from './host-yaml.js';

export interface HostParts {
  /** As the host parsed it; empty where it could not. */
  frontMatter: FrontMatter;
  /** All that follows the front matter, with its own line ends. */
  body: string;
  /** The line of the file on which `body` starts. */
  bodyLine: number;
  problem?: Problem;
}

export const NO_FRONT_MATTER = 'it has no front matter';

/** Where the host takes front matter to start and end. It stops at the next three dashes, even in the middle of a value. */
export function hostBounds(text: string): { start: number; end: number } | undefined {
  const start = /^\uFEFF?---\s*\n/.exec(text)?.[0].length;
  return start === undefined ? undefined : { start, end: text.indexOf('---', start) };
}

/** The key that a line of front matter starts, if it is not indented. */
export const keyOn = (line: string): string | undefined => /^["']?([\w-]+)["']?[ \t]*:(?=\s|$)/.exec(line)?.[1];

/** The last line of the front matter that sets a key, or 1 if none does. */
export function lineOfKey(text: string, key: string): number {
  const lines = text.slice(0, Math.max(0, hostBounds(text)?.end ?? 0)).split('\n');
  return lines.findLastIndex((line) => keyOn(line) === key) + 1 || 1;
}

/** Splits an agent, skill or rule as the host does. */
export function splitAsHost(text: string): HostParts {
  const whole = { frontMatter: {}, body: text, bodyLine: 1 };
  const bounds = hostBounds(text);
  if (!bounds) return { ...whole, problem: whyNoOpening(text) };
  const { start, end } = bounds;
  if (end === -1) {
    const fix = 'Add a line with --- after the last key.';
    return { ...whole, problem: { cause: 'its front matter has no closing ---', line: 1, fix } };
  }

  const body = text.slice(end + 3).replace(/^[ \t]*\r?\n/, '');
  const parts = { frontMatter: {}, body, bodyLine: lineAt(text, text.length - body.length) };
  const yaml = parseHostYaml(text.slice(start, end));
  if ('value' in yaml) return { ...parts, frontMatter: isMapping(yaml.value) ? yaml.value : {} };
  const spaced = text.slice(0, end).search(/^[\w-]+:\u00A0/m);
  if (spaced !== -1) {
    const cause = 'a no-break space follows a key, so its front matter is not valid YAML';
    return { ...parts, problem: { cause, line: lineAt(text, spaced), fix: 'Type a plain space after the colon.' } };
  }
  if (text[end - 1] !== '\n') {
    const cause = 'a --- within a line ends its front matter, and leaves invalid YAML';
    return { ...parts, problem: { cause, line: lineAt(text, end), fix: 'Take the three dashes out of that line.' } };
  }
  const cause = `its front matter is not valid YAML: ${yaml.error}`;
  const fix = 'Put the value in quotes. Start a value of several lines with |, and indent them all.';
  return { ...parts, problem: { cause, line: lineAt(text, start) + yaml.line - 1, fix } };
}

function whyNoOpening(text: string): Problem {
  const because = (cause: string, fix: string) => ({ cause, line: 1, fix });
  if (text.slice(0, 8).includes('\0')) return because('it is saved as UTF-16, not UTF-8', 'Save it as UTF-8.');
  if (/^\uFEFF?---\r/.test(text)) return because('its lines end in CR alone', 'Save it with LF or CRLF line ends.');
  if (/^\uFEFF?---/.test(text)) return because('its first line holds more than ---', 'Leave only --- on line 1.');
  const isLate = /^\s*---\s*\n(?:[\w-]+:.*\r?\n)*?(?:name|description|paths):/m.exec(text.slice(0, 2000));
  // After an open code fence it is an example, unless the fence wraps the whole file.
  const isExample = isLate && /\S[^`]*```/.test(text.slice(0, isLate.index).replace(/^\s*```/, ''));
  return isLate && !isExample
    ? because('its front matter does not start on line 1', 'Move or delete all that stands above the first ---.')
    : because(NO_FRONT_MATTER, 'Start it with a name and a description between two lines of ---.');
}
