import fc from 'fast-check';

/** Marks that open, close or part things in some format, and values that a reader may not expect. */
const MARKS = [
  ...'{}[]()<>"\'`\\/#*&!|$%@:;,.=-+?~^_ \t\n\r\0\uFEFF\u2028\uD800é😀',
  ...String.raw`$( @{ {{ }} <!-- /* // """ ${'```'} --- :: ../ ** %E0 \u <<: *a &a -> =>`.split(
    ' ',
  ),
  '$\u007B',
];
const VALUES =
  'null true -1 1e999 [] {} {"toString":1} [[]] [null] "" . .. / * ( __proto__ constructor toString'.split(
    ' ',
  );

const WORD = /[\w.@/-]+/g;
const VALUE = /"[^"\n]*"|\[[^[\]]*\]|\{[^{}]*\}|(?<=[:=] ).+/g;
const LINE = /.*\n/g;

const pick = (items, number) => items[number % items.length];

/** Puts what `change` makes of one match in its place. It is also given another match. */
function atMatch(pattern, change) {
  return (text, where, which) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: found, index } = pick(matches, where);
    const changed = change(found, which, pick(matches, which)[0]);
    return text.slice(0, index) + changed + text.slice(index + found.length);
  };
}

const ANY = /./gs;
const EDITS = [
  (text, where) => text.slice(0, where % (text.length + 1)),
  atMatch(ANY, () => ''),
  atMatch(ANY, (found, which) => pick(MARKS, which) + found),
  atMatch(WORD, () => ''),
  atMatch(WORD, (_, which) => pick(VALUES, which)),
  atMatch(WORD, (_, _which, other) => other),
  atMatch(/\w+/g, (_, which) => pick(VALUES, which)),
  atMatch(/\w+/g, (_, _which, other) => other),
  atMatch(VALUE, (_, which) => pick(VALUES, which)),
  atMatch(VALUE, (_, _which, other) => other),
  atMatch(LINE, () => ''),
  atMatch(LINE, (found, _which, other) => other + found),
];

const position = fc.noBias(fc.nat());

/** The sample after a few edits, each small enough that most of it still reads as its format. */
export function mutationsOf(sample) {
  return fc
    .array(fc.tuple(position, position, position), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [edit, where, which]) => pick(EDITS, edit)(text, where, which), sample),
    );
}

/** A long run is `FUZZ_RUNS=2000 FUZZ_SEED=7 npm run unit -- fuzz`. */
export function runsOf(usualRuns, ownSeed) {
  const { FUZZ_RUNS = usualRuns, FUZZ_SEED = 1 } = process.env;
  return { seed: Number(FUZZ_SEED) + ownSeed, numRuns: Number(FUZZ_RUNS) };
}

export function forMutationsOf(sample, check, usualRuns = 25) {
  const property = fc.asyncProperty(mutationsOf(sample), async (text) => void (await check(text)));
  return fc.assert(property, runsOf(usualRuns, sample.length));
}
