import { groupBy, memoized, uniqueBy } from '@codegenie/contracts';
import type { GraphNode } from '@codegenie/graph';
import { qualifiedNameOf } from '@codegenie/graph/algorithms';
import { identifiersIn } from '@codegenie/graph/words';
import type { ChangedSymbol, Status } from '../change/model.ts';
import { shortIdOf } from '../report/wording.ts';
import { type Vocabulary, vocabularyOf } from './auth-words.ts';
import { droppedGuards } from './guards.ts';
import { linesOnlyIn } from './lines.ts';
import { type Outcome, pathMatcher, placeOfNode, type Subject } from './subject.ts';

const VERBS: Readonly<Record<Status, string>> = {
  added: 'is added',
  modified: 'is changed',
  deleted: 'is deleted',
  renamed: 'is renamed',
  named: 'is to change',
};

/** These run nothing. */
const DECLARATIONS = new Set(['interface', 'type', 'field']);

const LISTED = 'gates_auth_paths has its file';

export function authGate(subject: Subject): Outcome {
  const words = vocabularyOf(subject.config);
  const isListed = pathMatcher(subject.config.gates_auth_paths);
  const byPath = memoized((path: string): string | undefined =>
    isListed(path) ? LISTED : having('its path', words.sureIn(path)),
  );
  const byCode = codeEvidence(subject, words);
  const reasonFor = ({ node, was = node }: ChangedSymbol): string | undefined =>
    having('its name', words.sureIn(qualifiedNameOf(node))) ??
    having('its former name', words.sureIn(qualifiedNameOf(was))) ??
    byPath(node.path as string) ??
    byCode(node);

  const ofSymbols = outermost(subject, reasonFor).flatMap((symbol): Outcome['flags'] => {
    const { node, status } = symbol;
    const reason = reasonFor(symbol);
    if (reason === undefined) return [];
    const isMild = DECLARATIONS.has(node.kind) && reason !== LISTED;
    const message = `${qualifiedNameOf(node)} ${VERBS[status]}, and ${reason}.`;
    return [{ ...placeOfNode(node), severity: isMild ? 'warning' : 'critical', message }];
  });
  const flagged = new Set(ofSymbols.map(({ path }) => path));
  const product = new Set(subject.files.map(({ path }) => path));
  const ofFiles = subject.change.files.flatMap((file): Outcome['flags'] => {
    const { path, status, changesTopLevel, isCosmetic } = file;
    const counts = isListed(path) ? !isCosmetic : changesTopLevel && product.has(path);
    const reason = counts && !flagged.has(path) && byPath(path);
    if (!reason) return [];
    const message = `${path} ${VERBS[status]}, and ${reason}.`;
    return [{ symbol: path, path, line: 1, severity: 'critical', message }];
  });
  const flags = [
    ...droppedGuards(subject, words),
    ...ofSymbols,
    ...ofFiles,
    ...usesOfMechanisms(subject, words),
  ];
  return { flags: uniqueBy(flags, ({ symbol }) => symbol) };
}

/** A class that comes or goes, and is flagged, stands for its members. */
function outermost(
  { symbols, change }: Subject,
  reasonFor: (symbol: ChangedSymbol) => string | undefined,
): ChangedSymbol[] {
  const keyOf = (status: Status, id: string | undefined): string => `${status} ${id}`;
  const wholes = new Set(
    symbols
      .filter((each) => each.status !== 'modified' && !DECLARATIONS.has(each.node.kind))
      .flatMap((each) => (reasonFor(each) ? keyOf(each.status, each.node.id) : [])),
  );
  return symbols.filter(({ status, node }) => {
    const { graph } = status === 'deleted' ? change.before : change.after;
    return !wholes.has(keyOf(status, graph.parentOf(node.id)));
  });
}

function having(what: string, words: readonly string[] | undefined): string | undefined {
  return words && `${what} has ${words.map((word) => `"${word}"`).join(' and ')}`;
}

/** `createToken` is about authentication if its code uses `jwt`. */
function codeEvidence(
  { files }: Subject,
  words: Vocabulary,
): (node: GraphNode) => string | undefined {
  const lines = groupBy(
    files.flatMap(({ before, after }) => [...after, ...before]),
    ({ place }) => place.symbol,
  );
  return (node) => {
    const word = words.doubtfulIn(qualifiedNameOf(node));
    const used =
      word &&
      lines
        .get(node.id)
        ?.flatMap(({ code }) => identifiersIn(code))
        .find(words.mechanismIn);
    return used ? `${having('its name', [word])} and its code uses ${used}` : undefined;
  };
}

/** Code of any name whose changed lines use the machinery or a check. An import alone does nothing. */
function usesOfMechanisms({ files, change }: Subject, words: Vocabulary): Outcome['flags'] {
  const isTelling = memoized(
    (name: string) => words.mechanismIn(name) !== undefined || words.isGuard(name),
  );
  return files.flatMap(({ path, before, after }) => {
    const imports = change.after.graph.locate(path)?.view.usages().importLines();
    return linesOnlyIn(after, before).flatMap((line) => {
      const { place } = line;
      const used = identifiersIn(line.code).find(isTelling);
      if (used === undefined || imports?.has(place.line)) return [];
      const message = `A changed line of ${shortIdOf(place.symbol)} uses ${used}.`;
      return { ...place, severity: 'warning' as const, message };
    });
  });
}
