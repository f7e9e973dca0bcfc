import {
  Declared,
  Flag,
  ImportFlag,
  Kind,
  MODULE,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type { Comment, Node } from 'oxc-parser';
import { parseTypeText, type TypeText, type Word } from '../../type-text.ts';
import { commentAbove } from './describe.ts';
import { bindAlias } from './imports.ts';
import type { Walk } from './walk.ts';

/** The types that a doc comment gives in JavaScript. Each is read where it is asked for. */
export interface DocTypes {
  type(): Term;
  returns(): Term;
  /** A parameter that is taken apart has no name, and goes by its position. */
  parameter(name: string, position: number): Term;
}

interface Tag {
  readonly tag: string;
  readonly type: TypeText | undefined;
  readonly name: string;
}

const TAG = /@(param|prop|property|returns?|type|typedef)\s{1,9}\{/g;
const NAME_AFTER = /\}[ \t]{0,80}\[?([\w$.]+)?/y;
const IMPORT =
  /@import\s{1,80}(?:([\w$]+)[\s,]{1,80})?(?:\*\s+as\s+([\w$]+)|\{([^{}]{0,2000})\})?[\s*]*from\s+['"]([^'"\n]+)['"]/g;
const CAST_OPENING = /\s*\(\s*/y;
const CAST_CLOSING = /\s*\)/y;
const IMPORTED = /([\w$]+)(?:\s+as\s+([\w$]+))?/g;

const PRIMITIVES = new Map([
  ['string', 'String'],
  ['number', 'Number'],
  ['boolean', 'Boolean'],
]);
const NOTHING = new Set([
  'null',
  'undefined',
  'void',
  'any',
  'unknown',
  'never',
  'object',
  'this',
  'true',
  'false',
]);

export function docTypesAbove(walk: Walk, node: Node): DocTypes | undefined {
  if (walk.isTyped) return undefined;
  const comment = commentAbove(walk, node.start);
  if (!comment?.value.includes('{') || !isDoc(comment)) return undefined;
  const tags = tagsIn(walk, comment);
  const read = (test: (tag: Tag) => boolean): Term => docType(walk, tags.find(test)?.type);
  return {
    type: () => read(({ tag }) => tag === 'type'),
    returns: () => read(({ tag }) => tag.startsWith('return')),
    parameter(wanted, position) {
      const all = tags.filter(({ tag }) => tag === 'param');
      const own = all.filter(({ name }) => !name.includes('.'));
      const found = wanted ? own.find(({ name }) => name === wanted) : own[position];
      const parts = found ? all.filter(({ name }) => name.startsWith(`${found.name}.`)) : [];
      return parts.length > 0
        ? objectType(walk, parts, `${found?.name}.`)
        : docType(walk, found?.type);
    },
  };
}

/** Declares the types that `@typedef` and `@import` name anywhere in the file, and finds its casts. */
export function readDocDeclarations(walk: Walk): void {
  for (const comment of walk.comments.filter(isDoc)) {
    if (comment.value.includes('@import')) readDocImports(walk, comment);
    if (comment.value.includes('@typedef')) readTypedefs(walk, tagsIn(walk, comment));
    CAST_OPENING.lastIndex = comment.end;
    if (comment.value.includes('@type ') && CAST_OPENING.test(walk.text))
      walk.casts.set(CAST_OPENING.lastIndex, comment);
  }
}

/** The type that a comment gives the expression in the parentheses after it, if this is that one. */
export function castOf(walk: Walk, node: Node): Term {
  const comment = walk.casts.get(node.start);
  CAST_CLOSING.lastIndex = node.end;
  if (!comment || !CAST_CLOSING.test(walk.text)) return 0;
  return docType(walk, tagsIn(walk, comment).find(({ tag }) => tag === 'type')?.type);
}

/** Each has the `@property` tags that follow it. */
function readTypedefs(walk: Walk, tags: readonly Tag[]): void {
  const { facts } = walk;
  for (const [at, { tag, type, name }] of tags.entries()) {
    if (tag !== 'typedef' || !name) continue;
    const end = tags.findIndex((each, later) => later > at && !each.tag.startsWith('prop'));
    const properties = tags.slice(at + 1, end === -1 ? undefined : end);
    const declaration = facts.declare(name, Kind.type, Space.type | Flag.member, MODULE);
    facts.set(
      declaration,
      Declared.type,
      properties.length > 0 ? objectType(walk, properties, '') : docType(walk, type),
    );
    facts.bind(declaration);
  }
}

function objectType(walk: Walk, members: readonly Tag[], prefix: string): Term {
  const { facts } = walk;
  const object = facts.declare('', Kind.object, Space.value);
  for (const { name, type } of members) {
    const member = facts.declare(
      name.slice(prefix.length),
      Kind.field,
      Space.value | Flag.member,
      object,
    );
    facts.set(member, Declared.type, docType(walk, type));
  }
  return facts.termFor(object);
}

function readDocImports(walk: Walk, { value, start }: Comment): void {
  const { facts } = walk;
  for (const {
    0: whole,
    1: byDefault,
    2: namespace,
    3: list = '',
    4: specifier = '',
    index,
  } of value.matchAll(IMPORT)) {
    const at = start + 2 + index;
    const module = facts.import(specifier, ImportFlag.typeOnly, at + whole.lastIndexOf(specifier));
    const spaces = Space.type | Space.namespace;
    if (namespace) bindAlias(walk, namespace, module, spaces);
    if (byDefault) bindAlias(walk, byDefault, facts.terms.member(module, 'default'), spaces);
    for (const { 1: name = '', 2: as = name, index: within } of list.matchAll(IMPORTED)) {
      const term = facts.useMember(
        Use.importName,
        module,
        name,
        at + whole.indexOf('{') + 1 + within,
        Space.all,
      );
      bindAlias(walk, as, term, spaces);
    }
  }
}

function isDoc({ type, value }: Comment): boolean {
  return type === 'Block' && value[0] === '*';
}

function tagsIn({ text }: Walk, { value, start, end }: Comment): Tag[] {
  return Array.from(value.matchAll(TAG), ({ 0: opening, 1: tag = '', index }) => {
    const parsed = parseTypeText(text, start + 2 + index + opening.length, end);
    NAME_AFTER.lastIndex = parsed.end;
    const after = NAME_AFTER.exec(text);
    return { tag, type: after ? parsed.type : undefined, name: after?.[1] ?? '' };
  });
}

function docType(walk: Walk, type: TypeText | undefined): Term {
  const { terms } = walk.facts;
  if (!type) return 0;
  const inner = type.inner.map((each) => docType(walk, each));
  if (type.is === 'union') return terms.either(inner);
  if (type.is === 'intersection') return terms.both(inner);
  if (type.is === 'array') return terms.builtin('Array', inner);
  if (type.is === 'list') return terms.tuple(inner, 'Array');
  const [first] = type.words;
  const primitive = PRIMITIVES.get(first?.text ?? '');
  if (primitive) return terms.builtin(primitive);
  if (first && NOTHING.has(first.text) && type.module === undefined) return 0;
  if (first?.text === 'Object' && inner.length === 2) return terms.builtin('Record', inner);
  const named = dottedName(walk, type.words, type.module, type.isTypeOf ? Space.value : Space.type);
  return type.isTypeOf ? named : terms.instance(named, inner);
}

/** In JavaScript a name may be a constructor function or a required module, which are values. */
function dottedName(
  { facts }: Walk,
  words: readonly Word[],
  module: Word | undefined,
  space: number,
): Term {
  let term = module && facts.import(module.text, ImportFlag.typeOnly, module.at);
  for (const { text, at } of words) {
    const spaces = space | Space.value | Space.namespace;
    term =
      term === undefined
        ? facts.use(Use.mayRead, text, at, spaces)
        : facts.useMember(Use.mayRead, term, text, at, space);
  }
  return term ?? 0;
}
