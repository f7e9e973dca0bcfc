/** `main` classifies and answers, and `direct` is the same agent with the executor's tools. */
export type Role =
  'main' | 'direct' | 'designer' | 'executor' | 'reviewer' | 'debugger' | 'compactor' | 'miner';
