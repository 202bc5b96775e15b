import { homedir } from 'node:os';
import { literal } from './literal.js';
import { looksRandom, MARK, PLACEHOLDER, redactNamedSecrets } from './named-secrets.js';

const SECRET_FILES = [
  /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.flaskenv|\.dev\.vars)$/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfvars|tfvars\.json|tfstate|tfstate\.backup)$/,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)[\w-]*$/,
  /(^|\/)([._]netrc|\.npmrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials|\.dockercfg|\.vault-token|kubeconfig)$/,
  /(^|\/)\.?(secrets?|credentials?)(\.\w+)?\.(json|ya?ml|toml|ini|xml|txt|csv|properties|enc)$/,
  /(^|\/)(\.?credentials|\.secrets?|(service[-_]?account|client_secret)[^/]{0,120}\.json)$/,
  /(^|\/)(\.ssh\/|\.aws\/|\.gnupg\/|\.kube\/config$|\.docker\/config\.json$|\.claude\/settings\.local\.json$)/,
];
const SAMPLE_FILE = /[._-](example|sample|template|tmpl|dist|schema)(\.\w+)?$|(^|\/)(example|sample|template)\.env$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|go|rb|md)$/;

/** Whether a file, going by its name, exists to hold secrets. Such a file is never shown or cited. */
export function isSecretFile(path: string): boolean {
  const name = path.toLowerCase();
  return SECRET_FILES.some((pattern) => pattern.test(name)) && !SAMPLE_FILE.test(name) && !SOURCE_FILE.test(name);
}

// Every pattern starts at a boundary or bounds its repeats, which keeps the time linear.
const KEY_BLOCK = /(-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)(.*?)(?=-----|$)/gs;
/** A diff can show the middle of a key without its first line. */
const KEY_LINE = /(?<=^[-+ ]?[ \t]{0,16})(?=\S{0,70}[a-z])(?=\S{0,70}[A-Z])(?=\S{0,70}\d)[A-Za-z0-9+/]{64,70}$/gm;
const TOKEN_SHAPES = [
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /(?:gh[pousr]_|github_pat_)\w{20,}/,
  /(?:glpat-|xox[abeprs]-|xapp-|pypi-AgE|ya29\.|GOCSPX-|ATATT)[\w=-]{16,}/,
  /(?:[sr]k_(?:live|test)|whsec)_\w{10,}/,
  /sk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}/,
  /(?:npm|hf|shpat|dop_v1|lin_api|gsk)_[A-Za-z0-9]{30,}/,
  /AIza[\w-]{30,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
];
const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_SHAPES.map(({ source }) => source).join('|')})`, 'g');
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{20,}/g;
const AUTHORIZATION = /\b((?:Bearer|Basic) )([\w.+/=-]{20,})/g;
const URL_PASSWORD = /(:\/\/[^\s:/@'"`]{0,100}:)([^\s/'"`]{1,200})(?=@[\w[$({-])/g;
const URL_TOKEN = /(:\/\/)\w{24,200}(?=@)/g;
const DSN_PASSWORD = /(?<![\w-])([\w-]{1,60}:)([^\s:@'"`]{1,100})(?=@(?:tcp|unix)\()/g;
const CONNECTION_PASSWORD =
  /(\b(?:Server|Host|Data Source|User Id|Uid)=[^\n"']{1,300}?; ?(?:Password|Pwd)=)([^\s;"'`]{1,200})/gi;
const OPTION_PASSWORD =
  /(\b(?:mysql\w*|mariadb\S*) [^\n]{0,200}?(?<= )-p|--password=|\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ?["']?[^\s:"']{1,100}:)([^\s"'`]{3,200})/g;
const EMAIL = /(?<![\w.%+-])([\w.%+-]{1,64})@((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})(?![\w(-]|\.\w|:[\w~]|\/\w)/gi;
const NOT_A_MAIL_HOST =
  /(^|\.)example\.(com|org|net)$|\.(png|jpe?g|gif|svg|webp|avif|ico|[cm]?[jt]sx?|json|css|patch|ya?ml|service|tgz)$/i;
const HOME_FOLDER =
  /(?<![\w.~/})\]-])(?:file:\/\/)?(?:\/(?:Users|home)\/[\w.-]{1,64}(?=\/)|\/Users\/[\w.-]{1,64}|[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/)[\w.-]{1,64})/g;

// `/home/feed/latest` is a route and `/home/ada/shop` a folder. Only the words can tell, so in doubt it is a folder.
const PAGE_UNDER_HOME =
  /^\/home\/(feeds?|index|dashboard|timeline|settings|profile|account|about|search|inbox|news|overview|explore|notifications|messages|posts|api|v\d)$/;
const ROUTE_BEFORE =
  /(\b(GET|POST|PUT|PATCH|DELETE)|\b(route|endpoint|URL|page|redirects? to)s?( is| at)?|\b(href|to|action)=|\.(get|post|route)\() ?["'`]?$/;
const ROUTE_AFTER = /^\S*?(\/[:{]\w|\?\w+=|["'`]? (route|endpoint|URL|page)\b)/;

function redactHome(folder: string, offset: number, text: string): string {
  const end = offset + folder.length;
  const isRoute =
    PAGE_UNDER_HOME.test(folder) ||
    ROUTE_BEFORE.test(text.slice(Math.max(0, offset - 24), offset)) ||
    ROUTE_AFTER.test(text.slice(end, end + 120));
  return folder.startsWith('/home/') && isRoute ? folder : '~';
}

const unlessPlaceholder = (whole: string, lead: string, value: string) =>
  PLACEHOLDER.test(value) ? whole : `${lead}${MARK}`;

function redactSecrets(text: string): string {
  const withoutTokens = text
    .replace(KEY_BLOCK, (whole, header: string, body: string) =>
      /[A-Za-z0-9+/]{20}/.test(body.slice(0, 300)) ? header + body.replace(/[A-Za-z0-9+/=]{2,}/g, MARK) : whole,
    )
    .replace(KEY_LINE, MARK)
    .replace(TOKEN, MARK)
    .replace(WEBHOOK, `$1${MARK}`)
    .replace(AUTHORIZATION, (whole, lead, value) => (looksRandom(value) ? `${lead}${MARK}` : whole))
    .replace(URL_PASSWORD, unlessPlaceholder)
    .replace(DSN_PASSWORD, unlessPlaceholder)
    .replace(CONNECTION_PASSWORD, unlessPlaceholder)
    .replace(OPTION_PASSWORD, unlessPlaceholder)
    .replace(URL_TOKEN, `$1${MARK}`);
  return redactNamedSecrets(withoutTokens);
}

function redactEmails(text: string): string {
  if (!text.includes('@')) return text;
  return text.replace(EMAIL, (whole, user: string, host: string, offset: number) => {
    const isLogin = user === 'git' || /:\/\/[^\s/]*$/.test(text.slice(Math.max(0, offset - 80), offset));
    const diffSign = /^[+-]*/.exec(user)?.[0] ?? '';
    // `+@app.route` is a decorator in a diff.
    return isLogin || diffSign === user || NOT_A_MAIL_HOST.test(host) ? whole : `${diffSign}[email]`;
  });
}

function replaceFolder(text: string, folder: string | undefined, replacement: string): string {
  // A top-level folder, such as `/app`, is left alone: it identifies no machine, and is often the path of a URL too.
  if (folder === undefined || folder.split(/[/\\]/).length < 3 || !text.includes(folder)) return text;
  return text.replace(new RegExp(`(?<![\\w.-])${literal(folder)}(?![\\w-])`, 'g'), replacement);
}

function redactPaths(text: string, root?: string): string {
  return replaceFolder(replaceFolder(text, root, '.'), homedir(), '~').replace(HOME_FOLDER, redactHome);
}

/** The text without secrets, email addresses and paths of a machine. Every line keeps its number. */
export function redact(text: string, root?: string): string {
  return redactPaths(redactEmails(redactSecrets(text)), root);
}

/** The kind of private data that a text holds, if any. The answer never quotes the data. */
export function privateDataIn(text: string, root?: string): string | undefined {
  if (redactSecrets(text) !== text) return 'a secret';
  if (redactEmails(text) !== text) return 'an email address';
  return redactPaths(text, root) === text ? undefined : 'an absolute path of a machine';
}
