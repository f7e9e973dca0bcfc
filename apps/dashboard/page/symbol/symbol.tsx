import { kindNameOf, shortIdOf } from '@codegenie/sdk/words';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { symbolUrl, urlOf, useQuery } from '../addresses.ts';
import { type AnswerOf, useAnswer } from '../api.ts';
import { Badge, Kind } from '../parts/labels.tsx';
import { Answered, Empty } from '../parts/states.tsx';
import { Relations } from './relations.tsx';
import { Results } from './results.tsx';
import { Source } from './source.tsx';
import './symbol.css';

export default function SymbolView(): ReactNode {
  const { id, line, query } = useQuery();
  const asked = useAnswer('symbol', id ? { id } : undefined);
  if (id) {
    return (
      <Answered asked={asked}>
        {(found) => <Inspection key={found.node.id} found={found} line={Number(line)} />}
      </Answered>
    );
  }
  if (query) return <Results query={query} />;
  return (
    <Empty title="Find a symbol">
      Press <kbd>/</kbd> and type a name, a path or a few words.
    </Empty>
  );
}

function Inspection({
  found,
  line,
}: {
  readonly found: AnswerOf<'symbol'>;
  readonly line: number;
}): ReactNode {
  const { id, kind, name, path, doc, exported } = found.node;
  const isFile = id === path;
  return (
    <div className="page">
      <header className="heading">
        <div>
          <h1 className="code">{isFile || !path ? name : shortIdOf(id)}</h1>
          <p className="line">
            <Kind kind={kind} name={kindNameOf(found.node)} />
            {exported && <Badge word="exported" />}
            {isFile ? (
              <span className="note">{path}</span>
            ) : (
              path && <Link href={symbolUrl(path, found.node.line)}>{path}</Link>
            )}
          </p>
          {doc && <p>{doc}</p>}
        </div>
        {path && (
          <p className="actions">
            {(!isFile || found.members.length > 0) && (
              <Link href={urlOf('/map', { at: found.members.length > 0 ? id : path })}>
                On the map
              </Link>
            )}
            <Link href={urlOf('/change', { target: id })}>What depends on it</Link>
          </p>
        )}
      </header>
      <div className="columns">
        <Source found={found} line={line} />
        <Relations found={found} />
      </div>
    </div>
  );
}
