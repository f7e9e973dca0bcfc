import { hasOption, operandsOf, possiblePaths, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers } from '../reading.ts';

const SEARCH_VALUED =
  /^(?:-[efABCm]|--(?:regexp|file|include|exclude|exclude-dir|glob|iglob|type|type-not|max-count|context))$/;
const RIPGREP_VALUED = new RegExp(`^-[gtT]$|${SEARCH_VALUED.source}`);

const ADDRESS = String.raw`(?:[+~]?\d+|\$|/(?:[^/\\\n]|\\.)*/I?)`;
const SUBSTITUTION = [...'/|#,@:'].map(
  (mark) => String.raw`s(?:[${mark}](?:[^${mark}\\\n]|\\.)*){2}[${mark}][gpiI\d]*`,
);
/** One command of sed that neither runs a program nor names a file. */
const PLAIN_SED = new RegExp(
  String.raw`[\s;]*(?:${ADDRESS}(?:,${ADDRESS})?)? *!? *(?:\{|(?:[pdqnNlhHgGx=}]|${SUBSTITUTION.join('|')})(?= *(?:[;\n}]|$)))[\s;]*`,
  'gy',
);
/** The ways in which awk runs a program, or uses another file or the environment. */
const AWK_EFFECT = /system|getline|ENVIRON|ARGV|@|(?<!\|)\|(?!\|)|print[^}]*>/;

const showing: Reader = (args) => ({ risk: 'read_only', reads: possiblePaths(args) });
/** They pass on some of the lines that they are given. */
const filtering: Reader = (args, context) => ({
  ...showing(args, context),
  lists: args.every((word) => /^(?:-n?\d*|\d+|-[ur])$/.test(word)) ? context.input : undefined,
});

function searching(valued: RegExp, isAlwaysDeep: boolean): Reader {
  return (args) => {
    const hasPattern = !hasOption(args, '-e', '-f', '--regexp') && !args.includes('--files');
    const given = operandsOf(args, valued).slice(hasPattern ? 1 : 0);
    const isDeep = isAlwaysDeep || hasOption(args, '-r', '-R', '--recursive');
    const paths = given.length === 0 && isDeep ? ['.'] : given;
    const isListing = isDeep && (hasOption(args, '-l') || args.includes('--files'));
    return {
      risk: args.some((word) => /^--(?:pre|hostname-bin)\b/.test(word)) ? 'unknown' : 'read_only',
      searches: paths,
      reads: [...valuesOf(args, '-f', '--file'), ...valuesOf(args, '--include', '--glob')],
      lists: isListing ? paths.map((path) => `${path}/*`) : undefined,
    };
  };
}

const sed: Reader = (args) => {
  const given = args.flatMap((word, at) =>
    /^(?:-[nErsz]*e|--expression)$/.test(word) ? (args[at + 1] ?? []) : [],
  );
  // BSD's `-i ''` gives an empty word.
  const operands = operandsOf(args, /^(?:-[nErsz]*e|--expression)$/).filter(Boolean);
  const scripts = given.length > 0 ? given : operands.splice(0, 1);
  const isPlain =
    scripts.every((script) => script.replace(PLAIN_SED, '') === '') &&
    args.every(
      (word) =>
        !/^-./.test(word) ||
        /^(?:-[nErsz]*(?:e|i[\w.]*)?|--(?:quiet|expression|in-place|regexp-extended))$/.test(word),
    );
  const isInPlace = hasOption(args, '-i', '--in-place');
  const risk = isInPlace ? 'project_write' : 'read_only';
  return {
    risk: isPlain ? risk : 'unknown',
    ...(isInPlace ? { writes: operands } : { reads: operands }),
  };
};

const awk: Reader = (args) => {
  const [program = '', ...reads] = operandsOf(args, /^-[Fv]$/);
  const isPlain = !AWK_EFFECT.test(program) && !args.some((word) => /^-[^Fv]/.test(word));
  return { risk: isPlain ? 'read_only' : 'unknown', reads };
};

export const TEXT_PROGRAMS: Readers = {
  ...each(
    'cat tac nl cut paste join comm cmp column fold rev od hexdump strings base64 cksum md5sum sha1sum sha256sum shasum',
    showing,
  ),
  ...each('head tail', filtering),
  diff: (args) => ({ risk: 'read_only', searches: possiblePaths(args) }),
  file: (args, context) =>
    hasOption(args, '-C', '--compile') ? { risk: 'unknown' } : showing(args, context),
  sort: (args, context) =>
    hasOption(args, '--compress-program')
      ? { risk: 'unknown' }
      : {
          ...filtering(args, context),
          reads: operandsOf(args, /^-[tko]$/),
          writes: valuesOf(args, '-o', '--output'),
        },
  ...each('uniq xxd', (args) => {
    const [input, ...writes] = operandsOf(args, /^-[fswl]$/);
    return { risk: 'read_only', reads: input ? [input] : [], writes };
  }),
  ...each('grep egrep fgrep', searching(SEARCH_VALUED, false)),
  rg: searching(RIPGREP_VALUED, true),
  jq(args) {
    const [filter = '', ...reads] = operandsOf(args);
    return {
      risk: /\$ENV|(?<![.\w"])env\b/.test(filter) ? 'credential_access' : 'read_only',
      reads,
    };
  },
  sed,
  ...each('awk gawk mawk', awk),
};
