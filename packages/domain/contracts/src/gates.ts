export const GATES = [
  'auth_critical_touch',
  'unsafe_symbol',
  'public_api_change',
  'unresolved_imports',
  'test_coverage_gap',
] as const;
export type Gate = (typeof GATES)[number];

/** The gravest first. */
export const SEVERITIES = ['critical', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];
