import { besideTests, isCalledKind, shortIdOf } from '@codegenie/sdk/words';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { symbolUrl } from '../addresses.ts';
import type { AnswerOf } from '../api.ts';
import { List } from '../parts/card.tsx';
import { Badge, Place } from '../parts/labels.tsx';

type Found = AnswerOf<'symbol'>;
type Related = Pick<Found['callers'][number], 'id' | 'name' | 'path' | 'line'> &
  Partial<Pick<Found['callers'][number], 'via' | 'evidence'>>;

const OTHERS = {
  references: 'Used by',
  uses: 'Uses',
  extends: 'Extends',
  extendedBy: 'Extended by',
  implements: 'Implements',
  implementedBy: 'Implemented by',
  overrides: 'Overrides',
  overriddenBy: 'Overridden by',
  importers: 'Imported by',
  imports: 'Imports',
  docs: 'Docs that name it',
  mentions: 'What it names',
  commands: 'Commands that it uses',
  usedBy: 'Run or verified by',
} as const;

export function Relations({ found }: { readonly found: Found }): ReactNode {
  const { node, otherCalls, blindSpots } = found;
  const ifCallable = (text: string): string | undefined =>
    isCalledKind(node.kind) ? text : undefined;
  const loose = [
    otherCalls.external > 0 && `${otherCalls.external} external`,
    otherCalls.unresolved > 0 && `${otherCalls.unresolved} unresolved`,
  ].filter(Boolean);
  const noCaller = blindSpots?.standsInOutside
    ? 'None here. It stands in for a method of another package, which may call it.'
    : 'None is known.';
  return (
    <div>
      <List title="Members" items={found.members}>
        {rowOf}
      </List>
      <List
        title="Callers"
        items={besideTests(found.callers, found.tests)}
        empty={ifCallable(found.callers.length > 0 ? 'Only tests call it.' : noCaller)}
      >
        {rowOf}
      </List>
      <List
        title="Unresolved calls"
        items={found.unresolved}
        note="These call something of this name, and the graph cannot tell whether it is this one."
      >
        {({ from, name, path, line }) => rowOf({ id: from, name, path, line })}
      </List>
      <List
        title="Callees"
        items={found.callees}
        aside={loose.length > 0 && `calls not listed: ${loose.join(', ')}`}
        empty={
          node.kind !== 'class' &&
          ifCallable(
            otherCalls.unresolved > 0 ? 'None is known.' : 'It calls nothing in this repository.',
          )
        }
      >
        {rowOf}
      </List>
      <List title="Tests" items={found.tests} empty={ifCallable('No test calls it directly.')}>
        {rowOf}
      </List>
      {Object.entries(OTHERS).map(([key, title]) => (
        <List<Related> key={key} title={title} items={found[key as keyof typeof OTHERS]}>
          {rowOf}
        </List>
      ))}
    </div>
  );
}

function rowOf({ id, name, path, line, via, evidence }: Related): ReactNode {
  return (
    <Link href={symbolUrl(id, line)} className="stacked">
      <span className="line">
        <code>{path && id !== path ? shortIdOf(id) : (path?.split('/').at(-1) ?? name)}</code>
        {via?.by === 'dispatch' && <Badge word="through a base type" />}
        {evidence === 'alternative' && <Badge word="one of several targets" />}
      </span>
      {path && <Place path={path} line={line} />}
    </Link>
  );
}
