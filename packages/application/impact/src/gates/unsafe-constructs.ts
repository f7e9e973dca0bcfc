import type { Severity } from '@codegenie/contracts';

export interface Construct {
  /** The name of its language. */
  readonly language: string;
  /** For a line without comments and the text of strings. */
  readonly pattern: RegExp;
  /** As it reads after "adds". */
  readonly what: string;
  /** Of adding one. */
  readonly severity: Severity;
  /** Set if the code around it has to keep it sound, so that any change there counts. */
  readonly isFragile?: true;
}

type Risk = Omit<Construct, 'language' | 'pattern'>;

const MEMORY: Risk = { what: 'unsafe code', severity: 'critical', isFragile: true };
const EVAL: Risk = { what: 'code that runs a string as code', severity: 'critical' };
const NO_TLS: Risk = { what: 'a connection that checks no certificate', severity: 'critical' };
const OBJECTS: Risk = { what: 'deserialization that can run code', severity: 'warning' };
const SHELL: Risk = { what: 'a command that a shell reads', severity: 'warning' };
const HTML: Risk = { what: 'HTML that is not escaped', severity: 'warning' };

const BY_LANGUAGE: Readonly<Record<string, readonly (readonly [Risk, RegExp])[]>> = {
  rust: [
    [MEMORY, /\bunsafe\b(?!\()/],
    [NO_TLS, /\bdanger_accept_invalid_(?:certs|hostnames)\(true\)/],
  ],
  go: [
    [MEMORY, /\bunsafe\.(?:Pointer|Add|Slice|SliceData|String|StringData)\b/],
    [NO_TLS, /\bInsecureSkipVerify\s*[:=]\s*true\b/],
    [HTML, /\btemplate\.(?:HTML|JS)\(/],
  ],
  java: [
    [MEMORY, /\b(?:sun|jdk\.internal)\.misc\.Unsafe\b|\b(?:Unsafe|UNSAFE)\.\w+\(/],
    [OBJECTS, /\bnew (?:ObjectInputStream|XMLDecoder)\(/],
    [NO_TLS, /\bNoopHostnameVerifier\.|\bInsecureTrustManagerFactory\./],
  ],
  python: [
    [EVAL, /(?<![\w.]|def )(?:eval|exec)\(/],
    [OBJECTS, /\b(?:pickle|marshal|dill)\.loads?\(|\byaml\.unsafe_load\(/],
    [SHELL, /\bshell\s*=\s*True\b|\bos\.(?:system|popen)\(/],
    [NO_TLS, /\bverify=False\b|\b_create_unverified_context\(/],
    [HTML, /(?<![\w.])mark_safe\(/],
  ],
  typescript: [
    [EVAL, /(?<![\w$.#]|function )eval\((?!.*\)\s*[:{])|\bnew Function\(/],
    [SHELL, /\bshell:\s*true\b/],
    [NO_TLS, /\brejectUnauthorized:\s*false\b/],
    [HTML, /\bdangerouslySetInnerHTML=|\.(?:inner|outer)HTML\s*\+?=\s*[\w$(]/],
  ],
};

export const CONSTRUCTS: readonly Construct[] = Object.entries(BY_LANGUAGE).flatMap(
  ([language, all]) => all.map(([risk, pattern]) => ({ language, pattern, ...risk })),
);
