/** Where a file lies when it is not part of the product itself. */
export const PLACE_NAMES = [
  'vendored',
  'fixture',
  'example',
  'template',
  'benchmark',
  'docs',
] as const;
export type Place = (typeof PLACE_NAMES)[number];

const VENDORED =
  /(?:^|\/)(?:node_modules|bower_components|site-packages|\.yarn|vendor|(?:third|3rd)[-_]?party)\//;
const TEST_DATA = /(?:^|\/)(?:_*(?:test[-_]?)?fixtures?_*|__mocks__|test[-_]?data)\//i;

const PLACES: readonly (readonly [Place, RegExp])[] = [
  ['vendored', VENDORED],
  ['fixture', TEST_DATA],
  // A project directly in a test folder runs the tests. One further down is their input.
  [
    'fixture',
    /(?:^|\/)(?:(?:integration[-_])?tests?|__tests__|testsuite|e2e|src\/[a-z]+Test)\/[^/]+\//,
  ],
  ['example', /(?:^|\/)(?:_*examples?|samples?)\//i],
  ['template', /(?:^|\/)_*templates?_*\//i],
  ['benchmark', /(?:^|\/)(?:bench|benches|_*benchmarks?_*|fuzz)\//i],
  ['docs', /(?:^|\/)(?:doc|(?:[\w.]+-)?docs|documentation)\//],
];

/** Below this, folders spell a package's name, such as `com/example`, and say nothing more. */
const JVM_SOURCE = /((?:^|\/)src\/)\w+\/(?:java|kotlin|groovy|scala)\/.*/;

/** What the names of a project file's folders say about it. */
export function placeOf(path: string): Place | undefined {
  const folders = path.replace(JVM_SOURCE, '$1');
  return PLACES.find(([, pattern]) => pattern.test(folders))?.[0];
}

export function isAside(path: string): boolean {
  return placeOf(path) !== undefined;
}

/** Whether the file describes someone else's project or a test's input, and not this repository. */
export function isForeign(path: string): boolean {
  const place = placeOf(path);
  return place === 'vendored' || place === 'fixture';
}

/** `isForeign` for a file, such as a guide, that may rightly lie deep in a test folder. */
export function isInForeignFolder(path: string): boolean {
  const folders = path.replace(JVM_SOURCE, '$1');
  return VENDORED.test(folders) || TEST_DATA.test(folders);
}

/** Whether a file gives the types of code that lies elsewhere. */
export function onlyDeclares(path: string): boolean {
  return /\.d\.[cm]?ts$|\.pyi$/.test(path);
}

export function isToolSettings(path: string): boolean {
  return /\.config\.\w+$/.test(path);
}

const BY_CONVENTION =
  /(?:^|\/)(?:META-INF\/(?:services\/|spring[./]|(?:persistence|orm|beans)\.xml$)|WEB-INF\/web\.xml$|(?:resources|config)\/(?:(?:application|bootstrap)(?:-[\w-]+)?\.(?:properties|ya?ml)|(?:logback|log4j)[\w-]*\.\w+)$)/;

/** Whether Java or one of its frameworks finds a file by its place, with no code that names it. */
export function isLoadedByConvention(path: string): boolean {
  return BY_CONVENTION.test(path);
}
