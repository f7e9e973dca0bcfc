import { memoized } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';

/* Build constraints, as `go help buildconstraint` defines them. */

const UNIX =
  'aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris'.split(' ');
const SYSTEMS = [...UNIX, ...'js nacl plan9 wasip1 windows zos'.split(' ')];
const ARCHITECTURES =
  '386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x sparc64 wasm'.split(
    ' ',
  );
const ALSO: Readonly<Record<string, string>> = {
  android: 'linux',
  illumos: 'solaris',
  ios: 'darwin',
};

/** A judgment: with more tags than this, trying each setting of them is not worth the time. */
const MAX_FREE_TAGS = 6;

const MAY_HAVE_TAG = new RegExp(`_(?:${[...SYSTEMS, ...ARCHITECTURES].join('|')})[._]`);

type File = readonly [path: string, constraint: string];

/** Whether some system, architecture and set of tags takes in both files. */
export function canBeBuiltTogether(a: File, b: File): boolean {
  const theirs = conditionOf(b);
  const ours = theirs && conditionOf(a);
  if (ours === theirs) return true;
  // By convention, no build sets this tag.
  if (b[1] === 'ignore') return false;
  return ours === '' || a[1] === 'ignore' || isSatisfiable(`(${ours})&&(${theirs})`);
}

/** With what the end of the file's name adds, as in `a_linux_arm.go`. */
function conditionOf([path, constraint]: File): string {
  if (!constraint && !MAY_HAVE_TAG.test(path)) return '';
  return [constraint && `(${constraint})`, ...tagsInName(nameOf(path))].filter(Boolean).join('&&');
}

function tagsInName(name: string): string[] {
  const words = (name.split('.')[0] as string)
    .replace(/_test$/, '')
    .split('_')
    .slice(1);
  const last = words.pop() ?? '';
  if (SYSTEMS.includes(last)) return [last];
  if (!ARCHITECTURES.includes(last)) return [];
  return [...words.slice(-1).filter((word) => SYSTEMS.includes(word)), last];
}

const isSatisfiable = memoized((condition: string): boolean => {
  const tokens: readonly string[] = condition.match(/[\w.]+|&&|\|\||[!()]/g) ?? [];
  const isFixed = (tag: string): boolean =>
    tag === 'unix' || SYSTEMS.includes(tag) || ARCHITECTURES.includes(tag);
  const free = [...new Set(tokens.filter((token) => /^\w/.test(token) && !isFixed(token)))];
  if (free.length > MAX_FREE_TAGS || tokens.length > 200) return true;
  const architectures = ['', ...ARCHITECTURES.filter((each) => tokens.includes(each))];
  const settings = Array.from({ length: 2 ** free.length }, (_, bits) =>
    free.filter((_, at) => (bits >> at) & 1),
  );
  return SYSTEMS.some((system) => {
    const given = [system, ALSO[system], UNIX.includes(system) && 'unix'];
    return architectures.some((architecture) =>
      settings.some((tags) => holds(tokens, new Set([...given, architecture, ...tags]))),
    );
  });
});

function holds(tokens: readonly string[], tags: ReadonlySet<unknown>): boolean {
  let at = 0;
  const operand = (): boolean => {
    const token = tokens[at++];
    if (token === '!') return !operand();
    if (token !== '(') return tags.has(token);
    const value = any();
    at++;
    return value;
  };
  const all = (): boolean => {
    let value = operand();
    while (tokens[at] === '&&' && ++at) value = operand() && value;
    return value;
  };
  const any = (): boolean => {
    let value = all();
    while (tokens[at] === '||' && ++at) value = all() || value;
    return value;
  };
  return any();
}
