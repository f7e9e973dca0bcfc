import { hasOption, operandsOf, splitAtOperand, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers } from '../reading.ts';
import { building, byVerb } from './builders.ts';

const RUN_VALUED =
  /^(?:-[pC]|--(?:python|with|with-requirements|group|extra|package|project|directory|env-file))$/;
const TEST_MODULES = /^(?:unittest|doctest|compileall|py_compile|venv|build)$/;

const python: Reader = (args, { kindOf }) => {
  const [options, [first, ...rest]] = splitAtOperand(
    args,
    /^(?:-[WX]|--(?:source|rcfile|omit|include))$/,
  );
  if (first === undefined || first === '-' || hasOption(options, '-c')) return { risk: 'unknown' };
  if (!options.includes('-m')) {
    // Django's other commands change a database.
    const isUnknown =
      first.endsWith('manage.py') && !/^(?:test|check|makemigrations)$/.test(rest[0] ?? '');
    return isUnknown ? { risk: 'unknown' } : { ...building(rest), source: first };
  }
  const [top = ''] = first.split('.');
  const isOwn = [top, `${top}.py`, `src/${top}`].some(kindOf);
  if (TEST_MODULES.test(first) || (isOwn && top !== 'pip')) return building(rest);
  return { risk: 'build_test', prefix: ['-m', first], runs: [[first, ...rest]] };
};

const otherVerbs = byVerb(
  {
    dependency_install: `install uninstall download wheel add remove sync lock update upgrade create
       pip_install pip_uninstall pip_sync tool_install`,
    build_test: 'list show freeze check build test fmt venv tree pip_list pip_show pip_freeze',
    publish: 'publish upload',
    credential_access: 'config',
  },
  RUN_VALUED,
);

const environment: Reader = (args, context) => {
  const [before, [verb, ...rest]] = splitAtOperand(args, RUN_VALUED);
  if (verb === 'tool' && rest[0] === 'run') return fetching(rest.slice(1), context);
  if (verb !== 'run') return otherVerbs(args, context);
  const [after, words] = splitAtOperand(rest, RUN_VALUED);
  const options = [...before, ...after];
  const lead = options.includes('-m')
    ? ['python', '-m']
    : words[0]?.endsWith('.py')
      ? ['python']
      : [];
  const added = valuesOf(options, '--with', '--with-requirements');
  return {
    risk: added.length > 0 ? 'dependency_install' : 'build_test',
    prefix: ['run', ...added],
    folder: valuesOf(options, '-C', '--directory').at(-1),
    runs: [[...lead, ...words]],
  };
};

const fetching: Reader = (args) => ({
  risk: 'dependency_install',
  prefix: operandsOf(args).slice(0, 1),
});

export const PYTHON_PROGRAMS: Readers = {
  python,
  coverage: (args, context) =>
    args[0] === 'run' ? python(args.slice(1), context) : building(args),
  ...each('uv poetry pdm pipenv hatch', environment),
  ...each('pip conda mamba micromamba twine', otherVerbs),
  uvx: fetching,
  pipx: (args, context) => fetching(args.slice(1), context),
};
