/* The names that each task runner looks for in a folder, in its order. */

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export const JUSTFILES = ['justfile', 'Justfile', 'JUSTFILE', '.justfile', '.Justfile'];

export const TASKFILES = ['yml', 'yaml', 'dist.yml', 'dist.yaml'].flatMap((extension) => [
  `Taskfile.${extension}`,
  `taskfile.${extension}`,
]);
