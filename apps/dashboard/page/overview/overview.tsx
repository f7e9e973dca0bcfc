import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type AnswerOf, type Asked, useAnswer } from '../api.ts';
import { Card, List, Terms } from '../parts/card.tsx';
import { Chips } from '../parts/chips.tsx';
import { Command } from '../parts/copy.tsx';
import { deferred } from '../parts/deferred.tsx';
import { Answered } from '../parts/states.tsx';
import { Health } from './health.tsx';
import { Dependencies, Packages } from './packages.tsx';
import './overview.css';

const Shape = deferred('shape', () => import('./shape.tsx'));

type Facts = AnswerOf<'facts'>;

/** A judgment: more colours than this cannot be told apart. */
const LANGUAGES = 5;

type State = { readonly state: Asked<'state'> };

export function OverviewView({ state }: State): ReactNode {
  return (
    <Answered asked={useAnswer('facts', {})}>
      {(facts) => <Overview facts={facts} state={state} />}
    </Answered>
  );
}

function Overview({ facts, state }: State & { readonly facts: Facts }): ReactNode {
  const map = useAnswer('map', {});
  return (
    <div className="page overview">
      <header className="heading">
        <div>
          <h1>{facts.title}</h1>
          <p>{facts.about}</p>
          <p className="note">{facts.subtitle}</p>
        </div>
        <Languages languages={facts.languages.slice(0, LANGUAGES)} />
      </header>
      <div className="columns">
        <div>
          <Card title="Shape" aside={<Link href="/map">Open the map</Link>}>
            <div className="shape">
              <Shape map={map} />
            </div>
          </Card>
          {facts.facts.length > 0 && (
            <Card title="Facts">
              <Terms
                terms={facts.facts.map(({ label, lead, items, more }) => [
                  label,
                  <>
                    {lead && <span className="lead">{lead}</span>}
                    <Chips items={items} more={more} />
                  </>,
                ])}
              />
            </Card>
          )}
          <Packages facts={facts} />
        </div>
        <div>
          <Health state={state} />
          {facts.commands.length > 0 && (
            <Card title="Commands">
              <Terms
                terms={facts.commands.map(({ label, items }) => [
                  label,
                  items.slice(0, 2).map((command) => <Command key={command} command={command} />),
                ])}
              />
            </Card>
          )}
          {/* Questions take turns, and the picture is to come first. */}
          {!map.isLoading && <Dependencies />}
          <List title="Warnings" items={facts.warnings}>
            {(warning) => <span className="prose">{warning}</span>}
          </List>
        </div>
      </div>
    </div>
  );
}

function Languages({ languages }: Pick<Facts, 'languages'>): ReactNode {
  return (
    <div className="languages">
      <div className="shares" aria-hidden="true">
        {languages.map(({ name, percent }) => (
          <span key={name} style={{ flexGrow: percent }} />
        ))}
      </div>
      <ul aria-label="Languages">
        {languages.map(({ name, percent }) => (
          <li key={name}>
            {name} <span className="note">{percent < 1 ? '<1' : Math.round(percent)}%</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
