import { counted, figure, sumBy } from '@codegenie/sdk/words';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Query, symbolUrl, urlOf } from '../addresses.ts';
import type { Arrow } from '../diagram/model.ts';
import { Chips } from '../parts/chips.tsx';
import { Kind } from '../parts/labels.tsx';
import { type Level, type Part, sizeOf } from './drawing.ts';

/** A judgment. */
const TIES = 10;

interface DetailsProps {
  readonly level: Level;
  readonly arrows: readonly Arrow[];
  readonly focused: string | undefined;
  readonly query: Query;
}

/** Of the part that has the focus, or else of the level. */
export function Details({ level, arrows, focused, query }: DetailsProps): ReactNode {
  const part = level.parts.find(({ id }) => id === focused);
  return (
    <aside className="details" aria-label="Details">
      {part ? (
        <PartDetails part={part} level={level} />
      ) : (
        <LevelDetails level={level} arrows={arrows} query={query} />
      )}
    </aside>
  );
}

function LevelDetails({ level, arrows, query }: Omit<DetailsProps, 'focused'>): ReactNode {
  const { trail, parts, cycles } = level;
  const here = trail.at(-1);
  const total = (of: (part: Part) => number | undefined): number =>
    sumBy(parts, (part) => of(part) ?? 0);
  const [files, inCycles] = [total((part) => part.files), total((part) => part.filesInCycles)];
  const major = arrows.filter(({ isMinor }) => !isMinor).length;
  return (
    <>
      <h1>{here?.name ?? 'The repository'}</h1>
      <p className="note">
        {files > 0 && `${counted(files, 'file')}, `}
        {counted(
          total((part) => part.symbols),
          'symbol',
        )}
        {!here && query.offset && ' in the rest'}
      </p>
      {here && here.kind !== 'community' && (
        <p className="actions">
          {files === 0 && <Link href={symbolUrl(here.id)}>Source</Link>}
          <Link href={urlOf('/change', { target: here.id })}>What depends on it</Link>
        </p>
      )}
      {!here && query.by === 'communities' && (
        <p>A community is a group of files that use each other more than they use the rest.</p>
      )}
      <h2>Arrows</h2>
      <p>
        An arrow points at what a box uses, and a thicker one means more use.{' '}
        {major < arrows.length && `Only the main ${major} of ${figure(arrows.length)} are drawn. `}
        Hover over a box or tab to it to see all of its arrows. Click it or press Enter to open it.
      </p>
      <h2>Cycles</h2>
      {cycles.length === 0 ? (
        <p>None among these boxes.</p>
      ) : (
        <p>
          The boxes marked <b className="cycle">↻</b> {files > 0 ? 'import' : 'call'} each other. A
          red arrow closes a cycle.
        </p>
      )}
      {cycles.map((cycle) => {
        const names = parts.flatMap(({ id, name }) => (cycle.includes(id) ? name : []));
        return <Chips key={cycle[0]} items={names} more={cycle.length - names.length} />;
      })}
      {inCycles > 0 && (
        <p>
          File by file, {counted(inCycles, 'file here is', 'files here are')} in a cycle of imports.
        </p>
      )}
    </>
  );
}

function PartDetails({ part, level }: { readonly part: Part; readonly level: Level }): ReactNode {
  const { id, kind, name, usedBy, filesInCycles } = part;
  const ties = (own: 'from' | 'to', other: 'from' | 'to'): ReactNode => {
    const all = level.ties.filter((tie) => tie[own] === id);
    return (
      <ul className="ties">
        {all.slice(0, TIES).map((tie) => (
          <li key={tie[other]}>
            <span>{nameIn(level, tie[other])}</span>
            {counted(tie.weight, 'use')}
          </li>
        ))}
        {all.length > TIES && <li className="note">and {all.length - TIES} more</li>}
        {all.length === 0 && <li className="note">Nothing on this level</li>}
      </ul>
    );
  };
  return (
    <>
      <h1>{name}</h1>
      <p className="note">
        {kind !== 'rest' && part.files !== undefined && <Kind kind={kind} />} {sizeOf(part)}
      </p>
      <p>
        {usedBy === 0
          ? 'No other file uses'
          : counted(usedBy, 'other file uses', 'other files use')}{' '}
        it.
        {kind !== 'file' && filesInCycles
          ? ` It has ${counted(filesInCycles, 'file')} in a cycle of imports.`
          : ''}
      </p>
      <h2 className="outgoing">Uses</h2>
      {ties('from', 'to')}
      <h2 className="incoming">Used by</h2>
      {ties('to', 'from')}
    </>
  );
}

function nameIn({ parts }: Level, id: string): string {
  return parts.find((part) => part.id === id)?.name ?? id;
}
