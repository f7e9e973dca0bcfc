import type { Dependency } from '../package.ts';

export const SPRING_BOOT = 'org.springframework.boot';

/** Spring Boot's parent, BOM and Gradle plugin each give all of its own artifacts their version. */
export function withBootVersion(
  dependencies: readonly Dependency[],
  version: string | undefined,
): Dependency[] {
  return dependencies.map((each) =>
    !each.range && each.name.startsWith(`${SPRING_BOOT}:`) ? { ...each, range: version } : each,
  );
}
