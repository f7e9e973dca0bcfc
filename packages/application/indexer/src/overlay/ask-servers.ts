import { CodegenieError, GRAPH_FOLDER, isCodegenieError } from '@codegenie/contracts';
import { declares } from '@codegenie/graph';
import {
  type Answer,
  involvementIn,
  isOutward,
  type OpenCall,
  openCallsIn,
  verdictsOn,
} from '@codegenie/graph/overlay';
import type { LanguageServer } from '@codegenie/graph/servers';
import type { CurrentGraph } from '../current-graph.ts';
import { symbolNamesOf } from '../health.ts';
import type { BuildPorts } from '../ports.ts';
import { Column } from '../store/entry.ts';
import type { ServerReport } from './report.ts';
import { saveAnswers } from './storage.ts';

/** A judgment. Progress goes by the clock, since a server that is loading says nothing. */
const PROGRESS_MS = 250;

const UNTRUSTED = `No language server is asked, since git tracks the folder for its answers. Run "git rm -r --cached ${GRAPH_FOLDER}".`;

interface Request {
  /** All, if undefined. */
  readonly language: LanguageServer['language'] | undefined;
  /** For each server. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

type Questions = ReadonlyMap<string, readonly OpenCall[]>;

/** Asks each server that has unresolved calls, one after another, and stores what each answers. */
export async function askServers(
  current: CurrentGraph,
  request: Request,
  ports: BuildPorts,
): Promise<ServerReport[]> {
  if (current.tree.tracksCache) throw new CodegenieError('write_failed', UNTRUSTED);
  const { graphStore, hasher, sanitizer } = ports;
  const reports: ServerReport[] = [];
  for (const server of await ports.loadLanguageServers()) {
    if (request.language && request.language !== server.language) continue;
    const questions = questionsFor(server, current);
    if (questions.size === 0) continue;
    const { answers, report } = await ask(server, questions, current, request, ports);
    const save = (): void => saveAnswers(graphStore, hasher, current.index, answers);
    if (answers.length > 0) await graphStore.exclusively(save, request.signal);
    reports.push(sanitizer.scrub(report));
  }
  return reports;
}

/** The calls that count as unresolved. Those never asked come first, so that reruns get further. */
function questionsFor(server: LanguageServer, { index, files, answers }: CurrentGraph): Questions {
  const names = symbolNamesOf(index);
  const asked = new Set(answers.map(({ path, site }) => `${site} ${path}`));
  const isNew = ({ path, site }: OpenCall): boolean => !asked.has(`${site} ${path}`);
  const newFirst = (a: boolean, b: boolean): number => Number(b) - Number(a);
  const byFile = index.paths.flatMap((path, position) => {
    const hasAny = index.get(position, Column.unresolvedCalls) > 0 && server.reads(path);
    const record = hasAny ? files.recordOf(path) : undefined;
    const calls = (record ? openCallsIn(path, record) : [])
      .filter(({ name }) => names.has(declares(name)))
      .sort((a, b) => newFirst(isNew(a), isNew(b)));
    return calls[0] ? [{ path, calls, hasNew: isNew(calls[0]) }] : [];
  });
  byFile.sort((a, b) => newFirst(a.hasNew, b.hasNew));
  return new Map(byFile.map(({ path, calls }) => [path, calls]));
}

async function ask(
  server: LanguageServer,
  questions: Questions,
  current: CurrentGraph,
  { timeoutSeconds, signal }: Request,
  { emit }: BuildPorts,
): Promise<{ answers: Answer[]; report: ServerReport }> {
  const verdictOn = verdictsOn(current.files);
  const involvedIn = involvementIn(current.graph);
  const answers: Answer[] = [];
  const begun = new Set<string>();
  const showProgress = (): void =>
    emit({
      level: 'debug',
      event: 'graph.progress',
      phase: server.name,
      done: begun.size,
      total: questions.size,
    });
  const timer = setInterval(showProgress, PROGRESS_MS);
  const { failure, warning } = await server
    .findDefinitions({
      questions,
      readText: (path) => textOf(current, path),
      onAnswer(call, definitions) {
        const { path, site } = call;
        const links = verdictOn(call, definitions);
        const involved = links.length > 0 ? involvedIn(call, links) : [path];
        answers.push({ path, site, server: server.name, links, involved });
        begun.add(path);
      },
      timeoutSeconds,
      signal,
    })
    .finally(() => clearInterval(timer));
  const { name, language } = server;
  const report = { server: name, language, ...countsOf(questions, answers), ...failure, warning };
  return { answers, report };
}

function countsOf(
  questions: Questions,
  answers: readonly Answer[],
): Pick<ServerReport, 'resolved' | 'external' | 'failed' | 'skipped'> {
  const failed = answers.filter(({ links }) => links.length === 0).length;
  const external = answers.filter(({ links }) => isOutward(links)).length;
  const skipped = [...questions.values()].flat().length - answers.length;
  return { resolved: answers.length - failed - external, external, failed, skipped };
}

async function textOf({ files, tree }: CurrentGraph, path: string): Promise<string | undefined> {
  try {
    return files.isNode(path) ? await tree.readText(path) : undefined;
  } catch (error) {
    if (isCodegenieError(error, 'unreadable_file')) return undefined;
    throw error;
  }
}
