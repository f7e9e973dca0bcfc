import { isAssignment } from '@codegenie/formats/shell';
import type { CommandRisk } from '../../permissions/concerns.ts';
import { hasOption, operandsOf, splitAtOperand, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers } from '../reading.ts';
import { UNKNOWN } from '../words.ts';
import { building } from './builders.ts';

/** It starts the command that follows its options, and `skipped` more words. */
function wrapper(risk: CommandRisk, valued?: RegExp, skipped = 0): Reader {
  return (args) => ({ risk, prefix: [], runs: [splitAtOperand(args, valued)[1].slice(skipped)] });
}

const env: Reader = (args) => {
  const [options, rest] = splitAtOperand(args, /^(?:-[uC]|--(?:unset|chdir))$/);
  if (hasOption(options, '-S', '--split-string')) return { risk: 'unknown' };
  const start = rest.findIndex((word) => !isAssignment(word));
  if (start === -1) return { risk: 'credential_access' };
  return {
    risk: 'read_only',
    folder: valuesOf(options, '-C', '--chdir').at(-1),
    sets: rest.slice(0, start).map(nameIn),
    runs: [rest.slice(start)],
  };
};

const xargs: Reader = (args, { input = [UNKNOWN] }) => {
  const [options, given] = splitAtOperand(
    args,
    /^(?:-[InPLdsEa]|--(?:max-args|max-procs|delimiter|arg-file))$/,
  );
  const words = given.length > 0 ? given : ['echo'];
  const reads = valuesOf(options, '-a', '--arg-file');
  const items = reads.length > 0 ? [UNKNOWN] : input;
  const [mark = hasOption(options, '-i', '--replace') ? '{}' : undefined] = valuesOf(options, '-I');
  const filled = mark
    ? words.flatMap((word) => (word === mark ? items : word.replaceAll(mark, UNKNOWN)))
    : [...words, ...items];
  return { risk: 'read_only', reads, runs: [filled] };
};

const shell: Reader = (args) => {
  const [options, [first, ...rest]] = splitAtOperand(args, /^-[a-z]*o$/);
  // Other options read the user's profile, or the standard input.
  const isPlain = options.every((word) => /^(?:-[ceuxvno]+|[a-z]+|--no(?:rc|profile))$/.test(word));
  if (first === undefined) return { risk: 'unknown' };
  if (hasOption(options, '-c')) return { risk: isPlain ? 'read_only' : 'unknown', script: first };
  return isPlain ? { ...building(rest), source: first } : { risk: 'unknown' };
};

const declaring: Reader = (args) => {
  const sets = operandsOf(args).map(nameIn);
  if (sets.length === 0 || hasOption(args, '-p')) return { risk: 'credential_access' };
  return { risk: hasOption(args, '-n', '-i', '-f') ? 'unknown' : 'read_only', sets };
};

function nameIn(assignment: string): string {
  return assignment.replace(/=.*/s, '');
}

export const WRAPPERS: Readers = {
  ...each('env cross-env', env),
  ...each('sh bash dash', shell),
  ...each('export declare typeset local readonly', declaring),
  ...each('nohup nice stdbuf', wrapper('read_only', /^-[nioe]$/)),
  ...each('c8 nyc xvfb-run', wrapper('build_test', /^(?:-r|--reporter)$/)),
  ...each('dotenv env-cmd', wrapper('build_test', /^(?:-[efcv]|--(?:file|environments))$/)),
  dotenvx: (args, context) =>
    args[0] === 'run'
      ? wrapper('build_test', /^(?:-[ef]|--env(?:-file)?)$/)(args.slice(1), context)
      : { risk: 'credential_access' },
  ...each('sudo doas su pkexec', wrapper('privileged', /^-[ug]$/)),
  ...each('source .', ([source = UNKNOWN, ...rest]) => ({
    ...building(rest),
    source,
    reads: [source],
  })),
  ...each('exec time', (args) => ({
    risk: /^-(?!p$)/.test(args[0] ?? '') ? 'unknown' : 'read_only',
    runs: [splitAtOperand(args)[1]],
  })),
  command: (args, context) =>
    /^-[vV]$/.test(args[0] ?? '') ? { risk: 'read_only' } : wrapper('read_only')(args, context),
  timeout: wrapper('read_only', /^(?:-[sk]|--(?:signal|kill-after))$/, 1),
  eval: (args) => ({ risk: 'unknown', script: args.join(' ') }),
  ...each('read unset', (args) => ({ risk: 'read_only', sets: operandsOf(args, /^-[dnptu]$/) })),
  set: (args) => ({
    risk:
      args.length === 0
        ? 'credential_access'
        : /^(?: (?:[+-][euxvo]+|pipefail|errexit|nounset))+$/.test(` ${args.join(' ')}`)
          ? 'read_only'
          : 'unknown',
  }),
  xargs,
};
