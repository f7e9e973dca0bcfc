import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Template, writeGeneratedRepository } from './graph/generated.ts';
import { goTemplate } from './graph/go-template.ts';
import { javaTemplate } from './graph/java-template.ts';
import { runJobs } from './graph/jobs.ts';
import { pythonTemplate } from './graph/python-template.ts';
import { printComparison, printScaling, type Subject } from './graph/report.ts';
import { rustTemplate } from './graph/rust-template.ts';
import { typeScriptTemplate } from './graph/typescript-template.ts';
import { setUpTools, TOOL_OPTIONS } from './graph-tools.ts';
import { mainLanguage, sourcesIn } from './language.ts';
import { inScratchFolder, trackedFiles } from './repository.ts';
import { machine } from './table.ts';

/*
 * npm run bench -- graph [--rounds <n>] [--peer <codegraph's bin>] [--peer-node <node>]
 *   [--cli <codegenie.js>] [--only <word of a job's title>] <repository or number of files>…
 * Each tool works on its own copy of each repository. A number stands for a generated one of that
 * many files in each language: `5000 50000` shows how time and memory grow.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...TOOL_OPTIONS, rounds: { type: 'string', default: '9' }, only: { type: 'string' } },
});
const isCount = (given: string): boolean => /^\d+$/.test(given);
const repositories = positionals.filter((given) => !isCount(given)).map((given) => resolve(given));
const sizes = positionals.filter(isCount).map(Number);

console.log(machine());
const real: Subject[] = [];
for (const root of repositories) real.push(await measure(basename(root), root));
printComparison(real);
const generated: Subject[] = [];
for (const template of [typeScriptTemplate, pythonTemplate, goTemplate, rustTemplate, javaTemplate])
  for (const files of sizes) generated.push(await measureGenerated(template, files));
printScaling(generated);

function measureGenerated(template: Template, files: number): Promise<Subject> {
  return inScratchFolder((root) => {
    writeGeneratedRepository(root, files, template);
    return measure(`Generated ${template.language}`, root);
  });
}

async function measure(name: string, repository: string): Promise<Subject> {
  const tracked = trackedFiles(repository);
  const files = sourcesIn(mainLanguage(tracked), tracked).length;
  console.error(`Measuring ${name}, ${files} files`);
  const results = await inScratchFolder((scratch) =>
    runJobs(setUpTools(repository, scratch, values), Number(values.rounds), values.only),
  );
  return { name, files, results };
}
