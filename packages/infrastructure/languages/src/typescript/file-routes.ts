/** Next.js has `app/users/route.ts`, and SvelteKit `src/routes/users/+server.ts`. */
const ROUTE_FILE = /(?:^|\/)(?:app(\/.*)?\/route|src\/routes(\/.*)?\/\+server)\.[jt]s$/;

/** The path that a file serves by its place, if any. A folder in parentheses only groups others. */
export function fileRouteOf(path: string): string | undefined {
  if (!path.endsWith('route', path.length - 3) && !path.endsWith('+server', path.length - 3))
    return undefined;
  const found = ROUTE_FILE.exec(path);
  return found ? (found[1] ?? found[2] ?? '').replace(/\/\([^/]*\)/g, '') || '/' : undefined;
}
