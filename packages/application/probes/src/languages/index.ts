import { compareText, sumBy } from '@codegenie/contracts';
import { openClassifier, type Role } from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';
import { mainHolders, type SizedFile } from './holders.ts';

const amount = { files: z.number(), bytes: z.number() };
const languageSchema = z.object({ name: z.string(), ...amount });
const apartSchema = z.object({
  ...amount,
  /** The few folders or files that hold most of it. */
  paths: z.array(z.string()),
});

const schema = z.object({
  /** Programming and markup languages, with each one's share of their bytes. */
  languages: z.array(languageSchema.extend({ percent: z.number() })),
  /** Data and prose. */
  other: z.array(languageSchema),
  generated: apartSchema.optional(),
  vendored: apartSchema.optional(),
  documentation: apartSchema.optional(),
});

export type LanguageFacts = z.infer<typeof schema>;

type Total = z.infer<typeof languageSchema>;

export const languageDetection = sourceProbe<LanguageFacts>({
  name: 'language_detection',
  version: '1',
  layer: 'structure',
  tasks: ['*'],
  declaredInputs: ['**'],
  schema,
  async read(source) {
    const classify = await openClassifier(source);
    const code = new Map<string, Total>();
    const other = new Map<string, Total>();
    const counted: SizedFile[] = [];
    for (const path of source.files) {
      const file = await classify(path);
      if (!file) continue;
      const { language, role, detectable } = file;
      const bytes = source.info(path).size;
      if (language || role !== 'source') counted.push({ path, bytes, role });
      if (language && role === 'source') {
        add(detectable ? code : other, language.group ?? language.name, bytes);
      }
    }
    return {
      schemaSlice: {
        languages: withShares(largestFirst(code)),
        other: largestFirst(other),
        ...apart(counted, 'generated'),
        ...apart(counted, 'vendored'),
        ...apart(counted, 'documentation'),
      },
    };
  },
});

function add(totals: Map<string, Total>, name: string, bytes: number): void {
  const total = totals.get(name) ?? { name, files: 0, bytes: 0 };
  total.files += 1;
  total.bytes += bytes;
  totals.set(name, total);
}

function largestFirst(totals: ReadonlyMap<string, Total>): Total[] {
  return [...totals.values()].sort((a, b) => b.bytes - a.bytes || compareText(a.name, b.name));
}

function withShares(totals: readonly Total[]): LanguageFacts['languages'] {
  const all = bytesIn(totals) || 1;
  return totals.map((total) => ({
    ...total,
    percent: Math.round((total.bytes / all) * 1000) / 10,
  }));
}

function apart(counted: readonly SizedFile[], role: Role): Partial<LanguageFacts> {
  const files = counted.filter((file) => file.role === role);
  if (files.length === 0) return {};
  return {
    [role]: { files: files.length, bytes: bytesIn(files), paths: mainHolders(counted, role) },
  };
}

function bytesIn(items: readonly { readonly bytes: number }[]): number {
  return sumBy(items, ({ bytes }) => bytes);
}
