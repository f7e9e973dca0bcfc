import { runWords, type Toolchain } from '@codegenie/formats/python';
import { operandOf, pathIn, type Suite } from '../suite.ts';

const IMPORTABLE = /^(?:[\p{L}_][\p{L}\d_]*[./])+py$/u;

/** The tests of a site, or those of an installed `app` below it, whose modules are named from its own folder. */
export function djangoSuite(folder: string, { installer }: Toolchain, app?: string): Suite {
  const start = [...runWords(installer.name), 'python', 'manage.py', 'test'];
  const whole = app === undefined ? start : [...start, operandOf(folder, app)];
  const fileOf = (path: string): string =>
    app === undefined ? pathIn(folder, path) : pathIn(app, path).replace(/^src\//, '');
  const moduleOf = (path: string): string =>
    fileOf(path).slice(0, -'.py'.length).replaceAll('/', '.');
  const isNamed = (path: string): boolean => IMPORTABLE.test(fileOf(path));
  return {
    runner: 'django',
    folder,
    // Django's search of an app's folder does not go into its `src`.
    whole: app === undefined ? whole : undefined,
    some: (paths) => (paths.every(isNamed) ? [...start, ...paths.map(moduleOf)] : whole),
    cases: (path, cases) =>
      isNamed(path)
        ? [...start, moduleOf(path), ...cases.flatMap(({ name }) => ['-k', name])]
        : undefined,
  };
}
