/* How generated files give themselves away: by their folder, their name or their first lines. */

const FOLDER = /(?:^|\/)(?:__generated__|\.idea|\.sqlx|htmlcov|lcov-report|Pods)\//;

const NAME = anyOf([
  // Lockfiles.
  /\.lock(?:file)?$|[.-]lock\.(?:hcl|json|ya?ml)$/,
  /^(?:npm-shrinkwrap\.json|go(?:\.work)?\.sum|Package\.resolved|pylock\.(?:.+\.)?toml)$/,
  // What package managers and build tools write for themselves.
  /^(?:\.pnp\..+|gradlew(?:\.bat)?|mvnw(?:\.cmd)?)$/,
  // Minifiers.
  /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css|ts)\.map$/,
  // Protocol Buffers and gRPC.
  /\.pb(?:\.gw)?\.(?:go|cc|h|swift)$|\.pb(?:enum|grpc|json)?\.dart$/,
  /_pb2(?:_grpc)?\.pyi?$|_pb\.(?:js|rb|d\.ts)$/,
  // Other generators' conventions.
  /\.generated\.\w+$|^zz_generated\.|\.(?:g|freezed)\.dart$/,
  /\.(?:[Dd]esigner|feature|g)\.(?:cs|vb)$/,
]);

const HINT = /(?:^|[^a-z])(?:(?:auto|code)?gen(?:erated)?|pb|protos?|grpc|thrift)(?![a-z])/i;

const COMMENT_START = /^\s*(?:\/[/*]|[*#;%]|--|<!--|\(\*|\{-|"""|<\?php \/[/*])/;
const BLOCK_START = /^\s*(?:\/\*|<!--|""")/;
const BLOCK_END = /\*\/|-->|"""/;
/** Lines that may come above a notice although they are not comments. */
const PREAMBLE = /^\s*$|^(?:<[?!]|<html|package |['"]use )/i;

/** A comment that merely mentions generated code must not match. */
const NOTICE = anyOf(
  [
    /^\W*@generated\b|<auto-?generated\b/,
    /^\W*(?:(?:this )?(?:code|file) (?:is |was )?)?(?:auto-?|automatically )generated (?:by|from|file|code|with|using)\b/,
    /\b(?:this|the following) (?:source )?(?:file|code|class|module) (?:is|was|has been) (?:auto-? ?|automatically |machine[- ])?generated\b/,
    /\bthis is an? (?:auto-?|automatically )?generated (?:source )?file\b/,
    /^\W*(?:code )?generated (?:by|from) (?:the )?(?:protoc|protocol buffer|grpc|cython|coffeescript|peg|haxe|doxygen|roxygen|\S+ by antlr)/,
    /\bparser(?:, made| generated) by\b/,
  ],
  'i',
);

const DO_NOT_EDIT = /\b(?:do not|don't|never) (?:\w+ )?(?:edit|modify)\b/i;

/** Go's convention allows a licence above the notice. */
const MAX_HEADER_LINES = 40;
const MAX_NOTICE_LENGTH = 200;

/** Linguist's threshold for the mean length of a line. */
const MINIFIED_LINE_LENGTH = 110;

/** `folder` ends with a slash. */
export function isGeneratedFolder(folder: string): boolean {
  return FOLDER.test(folder);
}

export function isGeneratedName(name: string): boolean {
  return NAME.test(name);
}

/** Whether a file's or folder's name makes it worth looking for a generator's notice. */
export function hintsAtGenerator(name: string): boolean {
  return HINT.test(name);
}

export function isGeneratedContent(name: string, head: string): boolean {
  return hasNotice(head) || (/\.(?:[cm]?js|css)$/.test(name) && isMinified(head));
}

/** Only the comments above the code count, since a generator holds its notice further down. */
function hasNotice(head: string): boolean {
  if (!/generated|made by/i.test(head)) return false;
  return headerOf(head).some(
    (line) => NOTICE.test(line) || (/generated/i.test(line) && DO_NOT_EDIT.test(line)),
  );
}

function headerOf(head: string): string[] {
  const header: string[] = [];
  let inBlock = false;
  for (const whole of head.split('\n', MAX_HEADER_LINES)) {
    const line = whole.slice(0, MAX_NOTICE_LENGTH);
    if (inBlock || COMMENT_START.test(line)) header.push(line);
    else if (!PREAMBLE.test(line)) break;
    inBlock = inBlock ? !BLOCK_END.test(line) : opensBlock(line);
  }
  return header;
}

function opensBlock(line: string): boolean {
  return BLOCK_START.test(line) && !BLOCK_END.test(line.replace(BLOCK_START, ''));
}

function isMinified(head: string): boolean {
  // The longest lines of a short file say little: one sentence can pass the threshold.
  return head.length > 1000 && head.length / head.split('\n').length > MINIFIED_LINE_LENGTH;
}

function anyOf(patterns: readonly RegExp[], flags?: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}
