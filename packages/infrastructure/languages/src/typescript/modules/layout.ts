import type { LocalPackages } from '@codegenie/formats/javascript';
import type { Files } from './extensions.ts';
import type { Projects } from './projects.ts';

/** All that is known of a repository when an import is resolved. */
export interface Layout {
  readonly files: Files;
  readonly packages: LocalPackages;
  readonly projects: Projects;
}
