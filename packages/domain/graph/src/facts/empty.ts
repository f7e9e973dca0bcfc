import { lazy } from '@codegenie/contracts';
import { Declared, Facts, Import, packFacts, Site, Span, TermColumn } from './facts.ts';
import { Rows } from './rows.ts';

const zeros = (width: number, rows: number): Rows => new Rows(width, new Int32Array(width * rows));

/** The facts of a file that says nothing. */
export const emptyFacts = lazy(
  () =>
    new Facts(
      packFacts({
        declarations: zeros(Declared.width, 1),
        terms: zeros(TermColumn.width, 1),
        sites: zeros(Site.width, 0),
        symbols: zeros(Span.width, 1),
        imports: zeros(Import.width, 0),
        lists: [0],
        names: [''],
        qualifiedNames: [''],
        prose: ['', ''],
        quotes: [],
      }),
    ),
);
