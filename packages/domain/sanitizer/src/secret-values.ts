import { isSecretVariable } from './secret-names.ts';

export const REDACTED = '[REDACTED]';

/** Tokens that their issuers made recognisable by a prefix. */
const TOKEN = new RegExp(
  [
    /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}/,
    /gl(?:pat|dt|rt|ptt|cbt)-[\w-]{20,}/,
    /npm_[A-Za-z\d]{30,}|pypi-Ag[\w-]{30,}|dckr_pat_[\w-]{20,}|hf_[A-Za-z\d]{30,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{35}/,
    /xox[abeprs]-[A-Za-z\d-]{10,}|hooks\.slack\.com\/services\/[\w/]+/,
    /[rs]k_(?:live|test)_[A-Za-z\d]{16,}|sk-(?:(?:ant|proj)-[\w-]{20,}|[A-Za-z\d]{32,})/,
    /SG\.[\w-]{20,}\.[\w-]{20,}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
  ]
    .map((pattern) => `(?<![\\w-])(?:${pattern.source})`)
    .join('|'),
  'g',
);

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]+-----|$)/g;

/** A word of a command line: a CI expression, a quoted text, or a run of plain characters. */
const VALUE = String.raw`\$\{\{[^}]{0,200}\}\}|\\?"[^"\n]*"|'[^'\n]*'|[^\s"'&;|)]+`;
const NAME = String.raw`(?<![\w.-])[\w.-]{1,100}`;

/** Each captures what leads up to a value, then the value. */
const VALUES_BY_POSITION: readonly RegExp[] = [
  // A URL's password, and a user name long enough to be a token.
  /(:\/\/[^\s/:]{0,200}:)([^\s/]{1,500})(?=@)/g,
  /(https?:\/\/)([^\s/:@]{16,500})(?=[@:][^\s/]{0,500}?(?<=@))/g,
  /(\bAuthorization["']?\s{0,9}[:=]\s{0,9}["']?(?:\w+ )?|\bBearer )([^\s"']{6,})/gi,
  /(\bcurl\b[^\n|;]{0,300}?\s(?:-u|--user)[ =]?["']?[^\s:]{0,100}:)([^\s"']+)/g,
  new RegExp(String.raw`(\b(?:login|sshpass|twine)\b[^\n|;&]{0,300}?\s-p )(${VALUE})`, 'g'),
  new RegExp(String.raw`(\bmysql\w{0,9}\b[^\n|;&]{0,300}?\s-p)(${VALUE})`, 'g'),
  new RegExp(String.raw`(\bcodecov\b[^\n|;&]{0,300}?\s-t )(${VALUE})`, 'g'),
];

/** Each captures a name, and looks ahead to a separator and the value that the name is given. */
const VALUES_BY_NAME: readonly RegExp[] = [
  new RegExp(`(${NAME})(?=(=(?!=))(${VALUE}))`, 'g'),
  new RegExp(`(?<=["'])(${NAME})(?=(["']?: |["']:)(${VALUE}))`, 'g'),
  new RegExp(
    String.raw`((?<![\w-])--(?!no-)[\w-]{1,100}|_authToken)(?=(["']? +)(?!-)(${VALUE}))`,
    'g',
  ),
];

/** A variable, an expression, a switch or an empty text is not itself a secret. */
const NOT_SECRET = /^\\?["']?(?:[$%<{]|\[REDACTED|(?:true|false|[01]|)\\?["']?$)/;

export function redactSecrets(text: string): string {
  let result = text.replace(TOKEN, REDACTED);
  // Most text is a name, a version or a path, and has none of the other forms.
  if (!/[\s:=]/.test(result)) return result;
  result = result.replace(PRIVATE_KEY, REDACTED);
  for (const pattern of VALUES_BY_POSITION) {
    result = result.replace(pattern, (whole, lead: string, value: string) =>
      NOT_SECRET.test(value) ? whole : lead + REDACTED,
    );
  }
  return VALUES_BY_NAME.reduce(redactByName, result);
}

/** The value of an ordinary name is searched in its turn, as in `--build-arg=TOKEN=abc`. */
function redactByName(text: string, pattern: RegExp): string {
  let result = '';
  let copied = 0;
  for (const { index, 1: name = '', 2: separator = '', 3: value = '' } of text.matchAll(pattern)) {
    if (index < copied || NOT_SECRET.test(value) || !isSecretVariable(name)) continue;
    const start = index + name.length + separator.length;
    result += text.slice(copied, start) + REDACTED;
    copied = start + value.length;
  }
  return result + text.slice(copied);
}
