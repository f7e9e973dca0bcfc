import { createRequire } from 'node:module';
import { CodegenieError } from '@codegenie/contracts';
import manifest from '../package.json' with { type: 'json' };

const PACKAGE = '@ladybugdb/core';
const VERSION = manifest.optionalDependencies[PACKAGE];

const MISSING = `"graph query" needs the optional package ${PACKAGE}, which is not installed for ${process.platform}-${process.arch}.
Run "npm install ${PACKAGE}@${VERSION}" where codegenie is installed, with --global if codegenie is global.
It is built for Linux and macOS on x64 and arm64, and for Windows on x64. No other command needs it.`;

/**
 * Finds LadybugDB, and does not load it. Its package for this platform is whole, so the install
 * script that copies from there need not have run.
 */
export function findLibrary(): string {
  try {
    const core = createRequire(import.meta.url).resolve(PACKAGE);
    return createRequire(core).resolve(`${PACKAGE}-${process.platform}-${process.arch}`);
  } catch (cause) {
    throw new CodegenieError('engine_missing', MISSING, { cause });
  }
}
