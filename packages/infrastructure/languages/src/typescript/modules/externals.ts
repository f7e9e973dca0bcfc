import type { Resolution } from '@codegenie/graph';

/** Those that need no `node:`. Listed here so that the graph is the same on every version of Node. */
const BUILT_INS = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks
  process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty
  url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

/** Any other path under a built-in's name, such as `buffer/`, is in the npm package of that name. */
const BUILT_IN_SUBPATH = /^\.(?:\/(?:promises|strict|posix|win32|consumers|web|types))?$/;

const PACKAGE_NAME = /^(?:@[\w.~-]+\/[\w.~-]+|[\w$][\w.~-]*)(?=$|[/@])/;
const SCHEME = /^([a-z][a-z\d+.-]*):(.*)/is;

export const MISSING: Resolution = { kind: 'missing' };

export interface PackageSpecifier {
  readonly name: string;
  /** As `exports` writes it: `.` or `./more`. */
  readonly subpath: string;
}

/** Undefined for what cannot be a package, such as `@/lib` or `~/lib`. */
export function splitPackageSpecifier(specifier: string): PackageSpecifier | undefined {
  const name = PACKAGE_NAME.exec(specifier)?.[0];
  return name ? { name, subpath: `.${specifier.slice(name.length)}` } : undefined;
}

export function builtIn({ name, subpath }: PackageSpecifier): Resolution | undefined {
  const isBuiltIn = BUILT_INS.has(name) && BUILT_IN_SUBPATH.test(subpath);
  return isBuiltIn ? external(`node:${name}`) : undefined;
}

export function npmPackage(name: string): Resolution {
  return external(`npm:${name}`);
}

/** The package that a path reaches into, if it goes through `node_modules`. */
export function installedPackageAt(path: string): Resolution | undefined {
  const inside = /.*(?:^|\/)node_modules\/(.+)/y.exec(path)?.[1];
  const name = inside && splitPackageSpecifier(inside)?.name;
  return name ? npmPackage(name) : undefined;
}

/**
 * A URL, or a module that a runtime or a bundler makes up. An id keeps only names, never a URL's
 * user, path or query, any of which may hold a credential.
 */
export function virtualModule(specifier: string): Resolution | undefined {
  const framework = /^\$(?:app|env|service-worker)(?=$|\/)/.exec(specifier)?.[0];
  if (framework) return external(`virtual:${framework}`);
  const [, scheme, rest = ''] = SCHEME.exec(specifier) ?? [];
  if (!scheme) return undefined;
  if (scheme === 'file') return MISSING;
  if (scheme === 'data') return external('url:data');
  if (rest.startsWith('//')) return external(`url:${hostOf(specifier) || scheme}`);
  if (scheme === 'npm' || scheme === 'jsr') {
    const name = splitPackageSpecifier(rest.replace(/^\//, ''))?.name;
    return name ? external(`${scheme}:${name}`) : MISSING;
  }
  const name = /^@?[\w.-]+(?=$|[/:?])/.exec(rest.includes('@', 1) ? '' : rest)?.[0];
  if (name && ['node', 'bun', 'virtual'].includes(scheme)) return external(`${scheme}:${name}`);
  return external(name ? `virtual:${scheme}:${name}` : `virtual:${scheme}`);
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname : undefined;
}

function external(id: string): Resolution {
  return { kind: 'external', id };
}
