import { runWords, type Toolchain } from '@codegenie/formats/python';
import { pathIn, type Suite } from '../suite.ts';

const IMPORTABLE = /^(?:[\p{L}_][\p{L}\d_]*[./])+py$/u;

export function djangoSuite(folder: string, { installer }: Toolchain): Suite {
  const whole = [...runWords(installer.name), 'python', 'manage.py', 'test'];
  const moduleOf = (path: string): string =>
    pathIn(folder, path).slice(0, -'.py'.length).replaceAll('/', '.');
  const isNamed = (path: string): boolean => IMPORTABLE.test(pathIn(folder, path));
  return {
    runner: 'django',
    folder,
    whole,
    some: (paths) => (paths.every(isNamed) ? [...whole, ...paths.map(moduleOf)] : whole),
    cases: (path, cases) =>
      isNamed(path)
        ? [...whole, moduleOf(path), ...cases.flatMap(({ name }) => ['-k', name])]
        : undefined,
  };
}
