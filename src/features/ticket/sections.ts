import { topLevelBlocks } from './markdown.js';

/** The names that people and tools give to each part of a report. */
const NAMES = {
  summary:
    /^((issue|bug|problem|incident|executive) )?(summary|description|overview)$|^(reported )?(issue|problem|symptom)s?$|^(problem statement|what happened|tl dr)$/,
  cause: /^((likely|probable|suspected) )?(root ?)?causes?( analysis| identified)?$|^(rca|diagnosis)$/,
  impact: /^((user|customer|business) )?impact( assessment| analysis)?$/,
  solutions:
    /^((recommended|proposed|suggested|possible) )?(solutions?|fix|fixes)( options)?$|^(recommendations?|remediation|resolution|how to fix)$/,
};

export type SectionKind = keyof typeof NAMES;

interface ReportSection {
  /** Undefined for a section of another name. */
  kind?: SectionKind;
  name: string;
  text: string;
}

/** A label counts as a heading below all real ones. */
const LABEL_DEPTH = 7;
/** `**Name:** text`, `- **Name**: text`, `**Name**` alone, or `Name: text`. */
const LABEL =
  /^(?:(?:[-*+]|\d{1,2}[.)]) +)?(?:(\*\*|__)([^*_:]{1,60})(?::\1|\1 ?:|\1 *$)|([\p{L} -]{1,40}):(?= |$)) *(.*)/u;

/** A block, or one line of a paragraph or list. One with a `depth` could open a section, and `rest` is what follows its name. */
interface Fragment {
  raw: string;
  depth?: number;
  name?: string;
  kind?: SectionKind;
  rest?: string;
}

function sectionKindOf(name: string): SectionKind | undefined {
  const withoutAsides = name.slice(0, 100).replace(/\(.*?\)/g, '');
  const words =
    withoutAsides
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(' ') ?? '';
  return (Object.keys(NAMES) as SectionKind[]).find((kind) => NAMES[kind].test(words));
}

function fragmentsOf(body: string): Fragment[] {
  return topLevelBlocks(body).flatMap((block): Fragment[] => {
    if (block.type === 'heading') {
      const name = (block.text as string).replaceAll('\n', ' ');
      // A heading such as "Root cause: a stale cache" names a section and starts its text.
      const [, lead = name, tail = ''] = /^(.*?)(?::|：| [-–—] )(?:\*\*|__)?(.*)/s.exec(name) ?? [];
      const after = tail.trim();
      return [{ raw: block.raw, depth: block.depth, name, kind: sectionKindOf(lead), rest: after && `${after}\n\n` }];
    }
    if (block.type !== 'paragraph' && block.type !== 'list') return [{ raw: block.raw }];
    return block.raw.split(/(?<=\n)/).map((raw) => {
      const [, , bold, plain, rest] = LABEL.exec(raw.trimEnd()) ?? [];
      const name = bold ?? plain ?? '';
      const kind = sectionKindOf(name);
      return kind ? { raw, depth: LABEL_DEPTH, name, kind, rest: `${rest}${raw.endsWith('\n') ? '\n' : ''}` } : { raw };
    });
  });
}

/** The first heading is the title, unless it is the only one to name some part. */
function titleIn(fragments: Fragment[]): Fragment | undefined {
  const [first, ...later] = fragments.filter(({ depth }) => depth !== undefined);
  if (first?.depth === undefined || first.depth === LABEL_DEPTH) return undefined;
  const { kind, depth } = first;
  const isAboveAll = later.every((fragment) => (fragment.depth ?? 0) > depth);
  const isNamedAgain = later.some((fragment) => fragment.kind === kind);
  return (kind ? isAboveAll && isNamedAgain : isAboveAll || depth === 1) ? first : undefined;
}

/** Where a part has no text before the next heading of its own level, the headings that follow are its subsections. */
function nestFlatHeadings(fragments: Fragment[]): Fragment[] {
  let flatDepth: number | undefined;
  return fragments.map((fragment, index) => {
    const { depth, kind, rest } = fragment;
    if (depth === undefined || depth === LABEL_DEPTH || depth > (flatDepth ?? LABEL_DEPTH)) return fragment;
    // Half a level keeps the heading above any that stood below it.
    if (depth === flatDepth && !kind) return { ...fragment, depth: depth + 0.5 };
    const next = fragments.slice(index + 1, index + 4).find(({ raw }) => raw.trim() !== '');
    flatDepth = kind && !rest && next?.depth === depth ? depth : undefined;
    return fragment;
  });
}

/** Splits a report at its headings and labels, whatever their level. No text is lost: what fits no part is a section with no kind. */
export function readSections(body: string): { title?: string; sections: ReportSection[] } {
  const all = fragmentsOf(body);
  const title = titleIn(all);
  const fragments = nestFlatHeadings(all.filter((fragment) => fragment !== title));
  // Where several headings name one kind of section, the highest open it. A lower one, such as "Fix" under "Solutions", is text.
  const highest = new Map<SectionKind, number>();
  for (const { kind, depth = 0 } of fragments) if (kind) highest.set(kind, Math.min(depth, highest.get(kind) ?? depth));
  const sections: ReportSection[] = [{ name: '', text: '' }];
  let open: Array<{ depth: number; section: ReportSection }> = [];
  for (const { raw, depth, name = '', kind, rest = '' } of fragments) {
    const namesPart = kind !== undefined && highest.get(kind) === depth;
    if (depth !== undefined && (namesPart || depth < LABEL_DEPTH)) open = open.filter((each) => each.depth < depth);
    const parent = open.at(-1)?.section;
    // Each solution may state an impact of its own.
    const opensPart = namesPart && !(kind === 'impact' && parent?.kind === 'solutions');
    const isHeading = depth !== undefined && depth < LABEL_DEPTH;
    if (depth !== undefined && (opensPart || (isHeading && !parent))) {
      const section = opensPart ? { kind, name, text: rest } : { name, text: '' };
      sections.push(section);
      open.push({ depth, section });
    } else {
      // In a ticket, each section has a heading of level 2.
      const level = Math.min(6, 2 + Math.ceil((depth ?? 0) - (open.at(-1)?.depth ?? 0)));
      (parent ?? (sections[0] as ReportSection)).text += isHeading ? `${'#'.repeat(level)} ${name}\n\n` : raw;
    }
  }
  const trimmed = sections.map((section) => ({ ...section, text: section.text.replace(/^\n+/, '').trimEnd() }));
  return { title: title?.name, sections: trimmed.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)) };
}
