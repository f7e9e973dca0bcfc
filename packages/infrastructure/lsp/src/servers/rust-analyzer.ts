import type { Profile } from '../profile.ts';

const STANDARD = /\/library\/(?:std|core|alloc|proc_macro|test)\/src\//;
const DOWNLOADED = /\/registry\/src\/[^/]+\/([\w-]+?)-\d+\.\d+\.\d+[^/]*\//;
const CHECKED_OUT = /\/git\/checkouts\/([\w-]+)-[\da-f]+\//;

export const rustAnalyzer: Profile = {
  name: 'rust-analyzer',
  language: 'rust',
  argv: ['rust-analyzer'],
  install: 'rustup component add rust-analyzer rust-src',
  inherited: ['CARGO_HOME', 'RUSTUP_HOME', 'RUSTUP_TOOLCHAIN', 'RUST_SRC_PATH'],
  fixed: { CARGO_NET_OFFLINE: 'true', RUSTUP_AUTO_INSTALL: '0' },
  initialize: {
    // Each of the first three would compile the repository, and run its build scripts.
    initializationOptions: {
      cargo: { buildScripts: { enable: false } },
      procMacro: { enable: false },
      checkOnSave: false,
      cachePriming: { enable: false },
    },
  },
  reportsStatus: true,
  lineBreak: /\n/g,
  languageIdOf: (path) => (path.endsWith('.rs') ? 'rust' : undefined),
  packageAt(path) {
    const name = (DOWNLOADED.exec(path) ?? CHECKED_OUT.exec(path))?.[1];
    if (name) return `cargo:${name}`;
    return STANDARD.test(path) ? 'rust:std' : undefined;
  },
};
