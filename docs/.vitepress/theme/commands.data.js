import { readFileSync } from 'node:fs';

const CATALOG = new URL('../../../packages/sdk/src/catalog.generated.json', import.meta.url);

/** The same definitions that give `--help`. */
export default { load: () => JSON.parse(readFileSync(CATALOG, 'utf8')) };
