import { unique } from '@codegenie/contracts';
import { secrecyOf } from '@codegenie/sanitizer';
import type { CommandRisk } from '../../permissions/concerns.ts';
import { hasOption, operandsOf, possiblePaths, valuesOf } from '../arguments.ts';
import { each, type Reader, type Readers } from '../reading.ts';
import { isKnown } from '../words.ts';
import { byVerb } from './builders.ts';

const always =
  (risk: CommandRisk): Reader =>
  (args) => ({ risk, mentions: possiblePaths(args) });

/** A grant covers the hosts that it names. */
function downloading(...outputOptions: readonly string[]): Reader {
  return (args, { kindOf }) => {
    const writes = valuesOf(args, ...outputOptions).filter((path) => path !== '-');
    const addresses = operandsOf(args).filter(
      (word) => URL.canParse(word) && /^https?:/.test(word),
    );
    const hosts = unique(addresses.map((address) => new URL(address).host));
    const named = args.map((word) => word.replace(/^(?:[^@]*@|file:\/\/|--[\w-]+=)/, ''));
    const reads = named.filter((word) => !writes.includes(word) && kindOf(word) === 'file');
    return { risk: 'network', ...(hosts.length > 0 && { prefix: hosts }), reads, writes };
  };
}

export const SYSTEM_PROGRAMS: Readers = {
  ...each(
    'echo true false : pwd sleep seq expr basename dirname tr which type uname whoami id nproc df wait exit break continue yes',
    () => ({
      risk: 'read_only',
      takesAnything: true,
    }),
  ),
  // `-v` evaluates the name that it is given.
  ...each('test [', (args) => ({
    risk: args.includes('-v') ? 'unknown' : 'read_only',
    takesAnything: true,
  })),
  printf: ([format = '']) => ({
    risk: format.startsWith('-v') || !isKnown(format) ? 'unknown' : 'read_only',
    takesAnything: true,
  }),
  date: (args) => ({
    risk: args.every((word) => /^(?:\+.*|-[uIR]\w*)$/.test(word)) ? 'read_only' : 'unknown',
  }),
  // With `e` it shows each process's environment.
  ps: (args) => ({
    risk:
      /^[a-z]*e/.test(args[0] ?? '') || hasOption(args, '-E') ? 'credential_access' : 'read_only',
  }),
  printenv: (args) => ({
    risk:
      args.length > 0 && args.every((name) => /^\w+$/.test(name) && !secrecyOf(name))
        ? 'read_only'
        : 'credential_access',
  }),
  curl: downloading('-o', '--output', '--output-dir', '-D', '--dump-header', '-c', '--cookie-jar'),
  wget: downloading('-O', '--output-document', '-P', '--directory-prefix', '-o', '--output-file'),
  ...each('ssh scp sftp rsync nc ncat telnet ftp ping dig nslookup', always('network')),
  ...each('dd shred mkfs wipefs fdisk kill pkill killall dropdb', always('destructive')),
  ...each(
    'chown chgrp mount umount systemctl service launchctl crontab shutdown reboot iptables useradd passwd apt apt-get dpkg dnf yum apk pacman',
    always('privileged'),
  ),
  ...each('security gpg ssh-add ssh-keygen pass op vault', always('credential_access')),
  ...each(
    'aws gcloud az kubectl helm terraform pulumi vercel netlify fly flyctl wrangler heroku',
    always('publish'),
  ),
  ...each(
    'brew gem bundle composer rustup',
    byVerb({ dependency_install: 'install add update upgrade require', publish: 'push' }),
  ),
  ...each(
    'docker podman',
    byVerb({
      dependency_install: 'pull',
      privileged: 'run exec compose',
      destructive: 'rm rmi kill system volume',
      publish: 'push',
      credential_access: 'login',
    }),
  ),
  gh: (args) => {
    const prefix = operandsOf(args).slice(0, 2);
    if (prefix[0] === 'auth') return { risk: 'credential_access', prefix };
    return {
      risk: /^(?:view|list|diff|status|checks)$/.test(prefix[1] ?? '') ? 'network' : 'publish',
      prefix,
    };
  },
};
