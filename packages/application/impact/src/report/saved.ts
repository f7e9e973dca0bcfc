import { Shelf } from '@codegenie/contracts';
import type { ImpactPorts } from '../ports.ts';
import { type Report, reportSchema } from './schema.ts';

export function savedReports({ dataStore }: ImpactPorts): Shelf<Report> {
  return new Shelf(
    { folder: 'impact', noun: 'report', command: 'impact', schema: reportSchema },
    dataStore,
  );
}
