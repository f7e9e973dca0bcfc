import type { CommandRisk } from '../../permissions/concerns.ts';
import { hasOption, operandsOf, possiblePaths, splitAtOperand, valuesOf } from '../arguments.ts';
import { type Context, type Reader, riskByVerb } from '../reading.ts';

const VERBS = {
  read_only: `status diff log show blame grep ls-files ls-tree rev-parse rev-list cat-file describe shortlog
    merge-base name-rev show-ref for-each-ref diff-tree diff-index diff-files check-ignore check-attr count-objects
    version stash_list stash_show worktree_list submodule_status remote_get-url reflog_show`,
  destructive: `clean filter-branch filter-repo gc prune update-ref stash_drop stash_clear reflog_expire
    reflog_delete worktree_remove`,
  git_write:
    'add commit merge rebase cherry-pick revert am apply mv rm stash init worktree notes bisect',
  network: 'fetch pull clone ls-remote submodule remote_update remote_show lfs',
  publish: 'push send-email',
  credential_access: 'credential credential-store credential-cache',
};
const TEXT_VALUED = /^(?:-[mSGe]|--(?:message|grep|author|format|pretty))$/;
/** Options that name a program to run. */
const RUNS_PROGRAM = /^(?:-O|--(?:open-f|ext-diff|exec|upload-pack|receive-pack))/;
const LISTING = ['--list', '-l', '--contains', '--merged', '--no-merged', '--points-at'];
const CHANGES_REF = [
  '-d',
  '-m',
  '-c',
  '-u',
  '--delete',
  '--move',
  '--copy',
  '--set-upstream-to',
  '--unset-upstream',
  '--edit-description',
];

type Rule = (args: readonly string[], context: Context) => CommandRisk;

const refs: Rule = (args) => {
  if (hasOption(args, '-D', '-M', '-C', '-f', '--force')) return 'destructive';
  const isListing = operandsOf(args).length === 0 || hasOption(args, ...LISTING);
  return isListing && !hasOption(args, ...CHANGES_REF) ? 'read_only' : 'git_write';
};
const switching: Rule = (args, { kindOf }) =>
  hasOption(args, '-f', '-B', '-C', '--force', '--discard-changes') ||
  args.includes('--') ||
  operandsOf(args).some(kindOf)
    ? 'destructive'
    : 'git_write';

/** The verbs whose risk depends on their arguments. */
const RULES = new Map<string, Rule>(
  Object.entries({
    branch: refs,
    tag: refs,
    checkout: switching,
    switch: switching,
    reset: (args) => (hasOption(args, '--hard', '--merge', '--keep') ? 'destructive' : 'git_write'),
    restore: (args) =>
      hasOption(args, '--staged', '-S') && !hasOption(args, '--worktree', '-W')
        ? 'git_write'
        : 'destructive',
    rm: (args) => (hasOption(args, '-f', '--force') ? 'destructive' : 'git_write'),
    rebase: (args) => (hasOption(args, '-x') ? 'unknown' : 'git_write'),
    bisect: (args) => (args[0] === 'run' ? 'unknown' : 'git_write'),
    remote: (args) => (operandsOf(args).length === 0 ? 'read_only' : 'unknown'),
    reflog: (args) => (operandsOf(args, /^-n$/).length === 0 ? 'read_only' : 'unknown'),
    config: (args) =>
      /^(?:(?:--get|get) )?(?:user|core|init)\.\w+$/.test(args.join(' ')) ? 'read_only' : 'unknown',
  } satisfies Record<string, Rule>),
);

export const git: Reader = (args, context) => {
  const [options, [verb = 'version', ...rest]] = splitAtOperand(
    args,
    /^(?:-[Cc]|--(?:git-dir|work-tree))$/,
  );
  const ofTwo = riskByVerb(`${verb}_${rest[0]}`, VERBS);
  const risk = ofTwo ?? RULES.get(verb)?.(rest, context) ?? riskByVerb(verb, VERBS) ?? 'unknown';
  const folders = options.filter((_, at) => options[at - 1] === '-C');
  const isSteered =
    folders.length > 1 ||
    options.some(
      (word) => !folders.includes(word) && !/^(?:-[CP]|--no-pager|--no-optional-locks)$/.test(word),
    ) ||
    rest.some((word) => RUNS_PROGRAM.test(word));
  const operands = possiblePaths(rest, TEXT_VALUED).slice(
    verb === 'grep' && !rest.includes('-e') ? 1 : 0,
  );
  // `HEAD:.env` names a file too.
  const paths = operands.map((word) => word.replace(/^[^:/]*:(?!\/)/, ''));
  const isPlain = risk !== 'unknown' && !isSteered;
  return {
    risk: isPlain || !['read_only', 'git_write', 'network'].includes(risk) ? risk : 'unknown',
    ...(isPlain && { prefix: ofTwo ? [verb, rest[0] as string] : [verb] }),
    folder: folders[0],
    ...(risk === 'read_only'
      ? { reads: paths.filter((path) => /[./]/.test(path)) }
      : { mentions: paths }),
    writes: valuesOf(rest, '--output'),
    lists: verb === 'ls-files' ? ['./*'] : undefined,
  };
};
