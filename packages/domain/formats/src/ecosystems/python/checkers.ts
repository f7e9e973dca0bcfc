import type { Purpose } from '../../command.ts';

/** A tool that tests, lints, checks or formats. Its package and its program share its name. */
export interface Checker {
  readonly name: string;
  readonly uses: readonly (readonly [Purpose, ...words: string[]])[];
  /** Files of its own that configure it. */
  readonly files?: readonly string[];
  /** It does nothing until it is configured. */
  readonly needsSettings?: boolean;
}

export const CHECKERS: readonly Checker[] = [
  { name: 'pytest', uses: [['test']], files: ['pytest.ini', '.pytest.ini', 'pytest.toml'] },
  { name: 'tox', uses: [['test']], files: ['tox.toml'], needsSettings: true },
  { name: 'nox', uses: [['test']], files: ['noxfile.py'], needsSettings: true },
  { name: 'black', uses: [['format', '.']] },
  {
    name: 'ruff',
    uses: [
      ['lint', 'check'],
      ['format', 'format'],
    ],
    files: ['ruff.toml', '.ruff.toml'],
  },
  { name: 'isort', uses: [['format', '.']], files: ['.isort.cfg'] },
  { name: 'flake8', uses: [['lint']], files: ['.flake8'] },
  { name: 'pylint', uses: [['lint', '--recursive=y', '.']], files: ['pylintrc', '.pylintrc'] },
  { name: 'mypy', uses: [['typecheck']] },
  { name: 'pyright', uses: [['typecheck']], files: ['pyrightconfig.json'] },
  { name: 'basedpyright', uses: [['typecheck']] },
  { name: 'ty', uses: [['typecheck', 'check']], files: ['ty.toml'] },
];

export const CHECKER_FILES = CHECKERS.flatMap(({ files = [] }) =>
  files.map((name) => `**/${name}`),
);
