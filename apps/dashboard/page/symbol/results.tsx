import { counted } from '@codegenie/sdk/words';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { symbolUrl } from '../addresses.ts';
import { useAnswer } from '../api.ts';
import { List } from '../parts/card.tsx';
import { Kind, Place } from '../parts/labels.tsx';
import { Answered } from '../parts/states.tsx';

export function Results({ query }: { readonly query: string }): ReactNode {
  return (
    <div className="page narrow">
      <header className="heading">
        <h1>{query}</h1>
      </header>
      <Answered asked={useAnswer('search', { query })}>
        {({ results, total }) => (
          <List
            title="Best matches"
            items={results}
            first={results.length}
            aside={total > results.length && `of ${counted(total, 'match', 'matches')}`}
            empty="Nothing has any of these words."
          >
            {({ id, kind, kindName, qualifiedName, path, line, snippet }) => (
              <Link href={symbolUrl(id)} className="stacked">
                <span className="line">
                  <Kind kind={kind} name={kindName} />
                  <code>{qualifiedName}</code>
                  {line && <Place path={path} line={line} />}
                </span>
                <code className="note">{snippet}</code>
              </Link>
            )}
          </List>
        )}
      </Answered>
    </div>
  );
}
