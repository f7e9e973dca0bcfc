import type { Profile } from '../profile.ts';

/** In the module cache, `!a` spells `A`. */
const DOWNLOADED = /\/pkg\/mod\/(?!golang\.org\/toolchain@)([^@]+)@/;
/** Below the usual names of GOROOT. No package of the standard library has a dot in its path. */
const STANDARD = /.*\/(?:go[^/]*|libexec|x64|arm64|toolchain@[^/]+)\/src\/([\w/]+)\/[^/]+$/;

/** It holds a request back until it has loaded the packages. */
export const gopls: Profile = {
  name: 'gopls',
  language: 'go',
  argv: ['gopls'],
  install: 'go install golang.org/x/tools/gopls@latest',
  inherited: ['GOROOT', 'GOPATH', 'GOMODCACHE', 'GOCACHE', 'GOFLAGS', 'XDG_CACHE_HOME'],
  // Neither modules nor toolchains are downloaded, not even private ones.
  fixed: { GOPROXY: 'off', GONOPROXY: 'none', GOTOOLCHAIN: 'local' },
  loadFailure: /initial workspace load failed: (?:.*stderr: )?(.*)/s,
  lineBreak: /\n/g,
  languageIdOf: (path) => (path.endsWith('.go') ? 'go' : undefined),
  packageAt(path) {
    const module = DOWNLOADED.exec(path)?.[1]?.replace(/!(.)/g, (_, small) => small.toUpperCase());
    const name = module ?? STANDARD.exec(path)?.[1];
    return name === 'builtin' ? name : name && `go:${name}`;
  },
};
