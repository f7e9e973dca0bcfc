import { GATES, type Gate, type Severity } from '@codegenie/contracts';
import type { Flag } from './schema.ts';

const RULES: Readonly<Record<Gate, readonly [title: string, meaning: string, advice: string]>> = {
  auth_critical_touch: [
    'Auth-critical code changes',
    'The change touches code for authentication, authorization or cryptography, or drops a check.',
    'Have it reviewed for security. If the word means something else here, list it in gates_not_auth_words.',
  ],
  unsafe_symbol: [
    'Unsafe code changes',
    'The change adds or edits code that goes around a safeguard of its language or platform.',
    'Use a safe way, or check that what it relies on still holds and that no outsider controls its input.',
  ],
  public_api_change: [
    'Public API changes',
    'Something that others can import is removed, has moved, or has another signature.',
    'Keep the old form working, or release the change as a breaking one.',
  ],
  unresolved_imports: [
    'An import or a name leads nowhere',
    'After the change, an import leads nowhere, or a symbol that is gone is still used.',
    'Correct the import, or bring back what it needs.',
  ],
  test_coverage_gap: [
    'No test reaches changed code',
    'No chain of calls leads from a test to this function.',
    'Add a test that runs it.',
  ],
};

const LEVELS: Readonly<Record<Severity, string>> = {
  critical: 'error',
  warning: 'warning',
  info: 'note',
};

/** A SARIF 2.1.0 log. It has no fingerprints, which GitHub's upload action works out from the lines. */
export function sarifOf(flags: readonly Flag[], version: string): Record<string, unknown> {
  const rules = GATES.map((id) => {
    const [title, meaning, advice] = RULES[id];
    return {
      id,
      shortDescription: { text: title },
      fullDescription: { text: meaning },
      help: { text: advice },
    };
  });
  const results = flags.map(({ gate, severity, symbol, message, path, line }) => ({
    ruleId: gate,
    ruleIndex: GATES.indexOf(gate),
    level: LEVELS[severity],
    // Brackets make a link, and braces a placeholder.
    message: { text: message.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: path.split('/').map(encodeURIComponent).join('/'),
            uriBaseId: '%SRCROOT%',
          },
          region: { startLine: line },
        },
        logicalLocations: [{ fullyQualifiedName: symbol }],
      },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'codegenie', version, rules } }, results }],
  };
}
