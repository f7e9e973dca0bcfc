import { groupBy } from '@codegenie/contracts';
import { textsByKey } from '../package-json.ts';
import type { Descriptor } from '../specifier.ts';

/** `name`, `name@range`, `parent/name` or `parent@version/name@range`. Names may have scopes. */
const SELECTOR =
  /^(?:(?<parent>(?:@[^/]+\/)?[^@/]+)(?:@(?<version>[^/]+))?\/)?(?<name>(?:@[^/]+\/)?[^@/]+)(?:@(?<range>.+))?$/;

/** The specifier that replaces a dependency's own, if any. */
export type Resolutions = (dependency: Descriptor, parent: Descriptor) => string | undefined;

/** Berry locks only the replacement, so an edge cannot be followed without the root's rules. */
export function resolutionsIn(field: unknown): Resolutions {
  const rules = [...textsByKey(field)].map(([selector, replacement]) => ({
    selector: SELECTOR.exec(selector)?.groups ?? {},
    replacement,
  }));
  const rulesByName = groupBy(rules, ({ selector }) => selector.name);
  return (dependency, parent) =>
    rulesByName
      .get(dependency.name)
      ?.find(
        ({ selector }) =>
          allows(selector.range, dependency.specifier) &&
          allows(selector.parent, parent.name) &&
          allows(selector.version, parent.specifier),
      )?.replacement;
}

function allows(wanted: string | undefined, actual: string): boolean {
  return wanted === undefined || withoutProtocol(wanted) === withoutProtocol(actual);
}

/** `npm:` is the default protocol, which only Yarn 4 always writes. */
export function withoutProtocol(specifier: string): string {
  return specifier.replace(/^npm:/, '');
}
