export type SymbolKind = 'function' | 'method' | 'type' | 'module' | 'value' | 'field' | 'group';

/**
 * A pattern for the first line of a declaration, without its indentation, comments and strings. It captures `name`,
 * and `owner` where the line names one. `inside` lists where the line must stand, for a form that is also a statement.
 */
export type DeclarationPattern = [kind: SymbolKind, pattern: RegExp, inside?: Array<SymbolKind | 'file'>];

const OUTSIDE_FUNCTIONS: DeclarationPattern[2] = ['file', 'module', 'type'];

export const JAVASCRIPT: DeclarationPattern[] = [
  ['function', /^(?:(?:export|default|declare|async) )*function\b[ *]*(?<name>[\w$]+)/],
  ['type', /^(?:(?:export|default|declare|abstract|const) )*(?:class|interface|enum) (?<name>[\w$]+)/],
  ['type', /^(?:(?:export|declare) )*type (?<name>[\w$]+) ?[<=]/],
  ['module', /^(?:(?:export|declare) )*namespace (?<name>[\w$.]+)/],
  [
    'function',
    /^(?:export )?(?:const|let|var) (?<name>[\w$]+)(?::[^=]+)? ?= ?(?:async )?(?:function\b|useCallback\(|(?:\([^()]*\)(?::[^=]+)?|[\w$]+) ?=>)/,
  ],
  ['value', /^(?:(?:export|declare) )*(?:const|let|var) (?<name>[\w$]+)/, ['file', 'module']],
  [
    'function',
    /^(?:module\.)?(?<owner>[\w$]+)\.(?:prototype\.)?(?<name>[\w$]+) = (?:async )?(?:function\b|\()/,
    ['file'],
  ],
  [
    'method',
    /^(?:(?:public|private|protected|static|abstract|override|async|get|set) )*\*?(?<name>#?[\w$]+)\??(?:<.*>)?\(/,
    ['type'],
  ],
  ['method', /^(?:async )?(?<name>[\w$]+)(?:\([^()]*\)(?::[^={]+)? \{$|: (?:async )?\([^()]*\) =>)/, ['value']],
  ['field', /^(?:(?:public|private|protected|static|readonly|override) )*(?<name>#?[\w$]+)[?!]?(?::| =)/, ['type']],
];

export const PYTHON: DeclarationPattern[] = [
  ['function', /^(?:async )?def (?<name>\w+)/],
  ['type', /^class (?<name>\w+)/],
  ['value', /^(?!else|try|finally|except)(?<name>\w+) ?(?:: ?\S|=(?!=))/, OUTSIDE_FUNCTIONS],
];

export const GO: DeclarationPattern[] = [
  ['method', /^func \((?:\w+ )?\*?(?<owner>\w+)[^)]*\) (?<name>\w+)/, ['file']],
  ['function', /^func (?<name>\w+)/],
  ['type', /^type (?<name>\w+)/],
  ['group', /^(?<name>const|var|type) \($/, ['file']],
  ['value', /^(?:const|var) (?<name>\w+)/, ['file']],
  ['value', /^(?<name>\w+)/, ['group']],
  ['method', /^(?<name>\w+)\(/, ['type']],
  ['field', /^(?<name>\w+) +\S/, ['type']],
];

export const RUST: DeclarationPattern[] = [
  ['function', /^(?:pub(?:\([^)]*\))? )?(?:(?:default|const|async|unsafe|extern(?: "\S*)?) )*fn (?<name>\w+)/],
  ['type', /^(?:pub(?:\([^)]*\))? )?(?:unsafe )?(?:struct|enum|union|trait|type) (?<name>\w+)/],
  ['type', /^(?:unsafe )?impl\b.* for &?(?:\w+::)*(?<name>\w+)/],
  ['type', /^(?:unsafe )?impl(?:<.*?>)? (?:\w+::)*(?<name>\w+)/],
  ['module', /^(?:pub(?:\([^)]*\))? )?mod (?<name>\w+)/],
  ['function', /^macro_rules! (?<name>\w+)/],
  ['value', /^(?:pub(?:\([^)]*\))? )?(?:const|static)(?: mut)? (?<name>\w+)/, OUTSIDE_FUNCTIONS],
  ['field', /^(?:pub(?:\([^)]*\))? )?(?<name>\w+): /, ['type']],
];

/** Java and C#. */
export const JAVA: DeclarationPattern[] = [
  ['type', /^(?:@?[\w-]+ )*?(?:class|@?interface|enum|struct|record(?: class| struct)?) (?<name>\w+)/],
  ['module', /^namespace (?<name>[\w.]+)/],
  ['method', /^(?:@\w+ )*(?:[\w<][\w<>[\],.? ]* )?(?<name>\w+)(?:<[\w, ]*>)? ?\(/, ['type']],
  ['field', /^\w[\w<>[\],.? ]* (?<name>\w+) ?(?:[=;{]|$)/, ['type']],
];

/** Kotlin, whose keywords also cover most of Scala, Swift and Groovy. */
export const KOTLIN: DeclarationPattern[] = [
  ['function', /^(?:@?\w+ )*?(?:fun|func|def) (?!interface )(?:<.*?> )?(?:(?<owner>\w+)(?:<.*?>)?\??\.)?(?<name>\w+)/],
  ['type', /^(?:@?\w+ )*?(?:class|interface|object|typealias|trait|struct|protocol|enum(?! class)) (?<name>\w+)/],
  ['value', /^(?:@?\w+ )*?(?:val|var|let) (?<name>\w+)/, OUTSIDE_FUNCTIONS],
];

export const RUBY: DeclarationPattern[] = [
  ['function', /^(?:\w+ )?def (?:self\.)?(?<name>\w+[?!=]?)/],
  ['type', /^(?:class|module) (?:\w+::)*(?<name>\w+)/],
  ['value', /^(?<name>[A-Z]\w*) += /, OUTSIDE_FUNCTIONS],
];

export const PHP: DeclarationPattern[] = [
  ['function', /^(?:\w+ )*?function &?(?<name>\w+)/],
  ['type', /^(?:\w+ )*?(?:class|interface|trait|enum) (?<name>\w+)/],
  ['value', /^(?:\w+ )*?const (?:\w+ )?(?<name>\w+) ?=/],
  ['field', /^(?:public|private|protected) [\w ?|\\]*\$(?<name>\w+)/, ['type']],
];

export const ELIXIR: DeclarationPattern[] = [
  ['module', /^def(?:module|protocol|impl) (?<name>[\w.]+)/],
  ['function', /^def(?:macro|guard|delegate)?p? (?<name>\w+[?!]?)/],
];

/** C and C++. */
export const C: DeclarationPattern[] = [
  ['value', /^# *define (?<name>\w+)/],
  ['module', /^namespace (?<name>[\w:]+)/],
  [
    'type',
    /^(?:template ?<.*> )?(?:typedef )?(?:struct|class|union|enum(?: class)?) (?<name>\w+)(?: final)? ?(?:[:{]|$)/,
  ],
  ['type', /^typedef [^(]*\b(?<name>\w+);/],
  ['function', /^(?:\w[\w:<>,*& ]*[ *&])?(?:(?<owner>\w+)::)?(?<name>~?\w+) ?\(/, OUTSIDE_FUNCTIONS],
  ['value', /^\w[\w:<>,*& ]*[ *&](?<name>\w+)(?:\[\w*\])? ?=/, OUTSIDE_FUNCTIONS],
];

export const PROTO: DeclarationPattern[] = [
  ['type', /^(?:message|enum|service) (?<name>\w+)/],
  ['method', /^rpc (?<name>\w+)/],
  ['field', /^(?!option )(?:[\w.<>, ]+ )?(?<name>\w+) ?= ?\d/, ['type']],
];

export const SQL: DeclarationPattern[] = [
  [
    'type',
    /^create (?:\w+ ){0,3}?(?:table|view|index|type|sequence) (?:concurrently )?(?:if not exists )?(?:\S+\.)?["`[]?(?<name>\w+)/i,
  ],
  [
    'function',
    /^create (?:or replace )?(?:function|procedure|trigger) (?:if not exists )?(?:\S+\.)?["`[]?(?<name>\w+)/i,
  ],
];

export const SHELL: DeclarationPattern[] = [
  ['function', /^function (?<name>[\w:-]+)/],
  ['function', /^(?<name>[\w:-]+) ?\(\)/],
  ['value', /^(?:export |readonly )?(?<name>[A-Z_][A-Z\d_]*)=/, ['file']],
];
