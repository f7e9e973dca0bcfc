// https://www.gnu.org/software/make/manual/make.html
// Read by hand: only make itself parses the language, and it runs the file's commands to do so.
import { groupBy } from '@codegenie/contracts';
import { MAKEFILES } from './file-names.ts';
import { inAnyFolder, readTaskSets, type TaskFile } from './includes.ts';
import type { TaskRunner } from './runner.ts';

/** Targets and a colon, with no assignment before or after it. A second colon makes a pattern. */
const RULE = /^([^:=#]+)::?([^:=#]*)(?:#.*)?$/;
const INCLUDE = /^ *[-s]?include +([^#]+)/;
const CONDITIONAL = /^\s*(?:ifn?eq|ifn?def|else|endif)\b/;
const REFERENCE = /\$[({][^(){}]*[)}]/g;
const PLAIN_NAME = /^\w[\w./@+-]*$/;

interface Rule {
  readonly targets: readonly string[];
  readonly prerequisites: readonly string[];
  readonly recipe: string[];
}

export const make: TaskRunner = {
  invocation: ['make'],
  files: [...inAnyFolder(MAKEFILES), '**/*.{mk,make}', '**/Makefile.*'],
  read: (source) =>
    readTaskSets(source, { names: MAKEFILES, parse: parseMakefile, includesFromTop: true }),
};

export function parseMakefile(content: string, source: string): TaskFile {
  const lines = outsideDefinitions(content.replace(/ ?\\\n[ \t]*/g, ' ').split('\n'));
  const byTarget = groupBy(
    rulesIn(lines).flatMap((rule) => rule.targets.map((name) => ({ name, rule }))),
    ({ name }) => name,
  );
  const phony = new Set(byTarget.get('.PHONY')?.flatMap(({ rule }) => rule.prerequisites));
  const tasks = [...byTarget].flatMap(([name, named]) => {
    const rules = named.map(({ rule }) => rule);
    if (!PLAIN_NAME.test(name) || (!phony.has(name) && makesFile(name, rules))) return [];
    const needs = rules.flatMap(({ prerequisites }) => prerequisites);
    return { name, body: rules.flatMap(({ recipe }) => recipe), needs, source };
  });
  const included = lines.flatMap((line) => wordsOf(INCLUDE.exec(line)?.[1] ?? ''));
  return { tasks, includes: included.map((path) => ({ candidates: [path], prefix: '' })) };
}

function outsideDefinitions(lines: readonly string[]): string[] {
  let depth = 0;
  return lines.filter((line) => {
    if (/^ *(?:(?:export|override) +)*define\s/.test(line)) depth += 1;
    const isOutside = depth === 0;
    if (depth > 0 && /^ *endef\b/.test(line)) depth -= 1;
    return isOutside;
  });
}

/** The rules of every branch of a conditional, since the choice depends on the machine. */
function rulesIn(lines: readonly string[]): Rule[] {
  const rules: Rule[] = [];
  let current: Rule | undefined;
  for (const line of lines) {
    if (/^\s*(?:#|$)/.test(line) || CONDITIONAL.test(line)) continue;
    if (line.startsWith('\t')) {
      current?.recipe.push(commandOf(line));
      continue;
    }
    current = ruleOf(line);
    if (current) rules.push(current);
  }
  return rules;
}

function ruleOf(line: string): Rule | undefined {
  const [head = '', ...rest] = line.split(';');
  const [, targets, prerequisites = ''] = RULE.exec(withoutReferences(head)) ?? [];
  // What is left of a nested call, such as `$(error no: $(shell ...))`, is no rule.
  if (!targets || /[({]/.test(targets)) return undefined;
  const inline = head.includes('#') ? '' : commandOf(rest.join(';'));
  return {
    targets: wordsOf(targets),
    prerequisites: wordsOf(prerequisites),
    recipe: inline ? [inline] : [],
  };
}

/** Leaves a bare `$` for each reference, up to three deep, since its text may hold `:` or `=`. */
function withoutReferences(line: string): string {
  return line.replace(REFERENCE, '$').replace(REFERENCE, '$').replace(REFERENCE, '$');
}

/** Many Makefiles never declare `.PHONY`, so such a target is a task unless it shows otherwise. */
function makesFile(name: string, rules: readonly Rule[]): boolean {
  if (/[./]/.test(name)) return true;
  return rules.some(
    ({ prerequisites, recipe }) =>
      prerequisites.some((file) => /\.(?:o|c|cc|cpp)$/.test(file)) ||
      recipe.some((command) => outputsOf(command).some((file) => file === '$@' || file === name)),
  );
}

function outputsOf(command: string): string[] {
  const outputs = command.matchAll(/(?:-o|>|\btouch|\bmkdir(?: -p)?|\$[<^]) ?"?([^\s";]+)/g);
  return [...outputs].flatMap(([, file]) => file ?? []);
}

function commandOf(line: string): string {
  return line.replace(/^[\s@+-]+/, '').trimEnd();
}

function wordsOf(words: string): string[] {
  return words.match(/\S+/g) ?? [];
}
