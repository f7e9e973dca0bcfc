/*
 * What an extractor can say about a file. It is the same for every language, so that there is one
 * linker. Each is a small integer, since facts are kept in flat arrays.
 */

/** What a declaration is. Those named like a kind of node can be symbols. */
export const Kind = {
  module: 0,
  package: 1,
  command: 2,
  function: 3,
  method: 4,
  class: 5,
  interface: 6,
  type: 7,
  enum: 8,
  namespace: 9,
  constant: 10,
  variable: 11,
  field: 12,
  test: 13,
  route: 14,
  /** Another name for something, made by an import or an export. */
  alias: 15,
  parameter: 16,
  typeParameter: 17,
  /** An object literal, or a type that lists members and has no name. */
  object: 18,
  /** A group of tests. It gives them the start of their names. */
  suite: 19,
  /** A name that is built into the language, and of which nothing more is known. */
  global: 20,
  /**
   * Members that are added to its `type` from elsewhere, with the interfaces that they fulfil as its
   * bases. It is published, under the name of that type.
   */
  extension: 21,
  /** Publishes its value: any file can find it by this name. */
  notice: 22,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

export function isPublished(kind: number): boolean {
  return kind === Kind.extension || kind === Kind.notice;
}

/** One name can mean a different thing in each space. A declaration may be in several. */
export const Space = {
  value: 1,
  type: 2,
  /** What stands before the dot in a type's name. Also fields, where a method may share their name. */
  namespace: 4,
  /** The members of a class itself, as against those of its instances. */
  static: 8,
  all: 15,
} as const;

/** A declaration's flags start with its spaces. The rarest are above bit 15, so that most files' fit in 16. */
export const Flag = {
  /** It is a node of the graph. */
  symbol: 1 << 4,
  /** If an earlier symbol has its name, it is part of that one: an overload, a setter, a rebinding. */
  continues: 1 << 5,
  /** It can be looked up by name in its parent. */
  member: 1 << 6,
  exported: 1 << 7,
  /** It is not for outside use, and a wildcard import does not pass it on. */
  private: 1 << 8,
  /**
   * Of a module: what its own wildcards bring in is not passed on. Of a member: it overrides
   * nothing. Of a prelude's class: it has no ancestors but those that are listed.
   */
  sealed: 1 << 9,
  /** It always holds what its value names, so a call of it is a call of that. */
  forwards: 1 << 10,
  /** It starts empty, and has whatever is assigned to it. */
  late: 1 << 11,
  /** Of a function: reading it gives its result. */
  getter: 1 << 12,
  /** Of a function: its `type` is what it proves of its first argument. */
  guard: 1 << 18,
  optional: 1 << 14,
  /** Of a parameter: it takes the remaining arguments, and its `type` is that of each. */
  rest: 1 << 15,
  /** Of a function: a parameter of its name is given its result, as with a pytest fixture. */
  provider: 1 << 16,
  /** Of a variable: members are assigned to it, beside those of its value. Of a type: it is no alias. */
  extended: 1 << 17,
  /** Of a member: an inherited property, or what a later spread brings, takes its place. */
  yields: 1 << 13,
  /** Of a member: its own package may use it, and no other. */
  internal: 1 << 19,
  /** Of a method that is not written out: a call of it is a use of what its value names. */
  implied: 1 << 20,
  /** It is there for tests, in a file of product code. */
  forTests: 1 << 21,
  unsafe: 1 << 22,
  /** Of a prelude's class: its values are no objects, and get to be only through `Protocol.converts`. */
  primitive: 1 << 23,
  /** Of a method: it overrides or implements another, be that in the repository or not. */
  standsIn: 1 << 24,
  /** Of a macro: its rules have a test. Of a module: a macro among its items may write tests. */
  writesTests: 1 << 25,
} as const;

/**
 * A term describes a value by how it is made, in two operands. Types are values too: a class stands
 * for its type, and an annotation for an instance of it. Term 0 is "unknown", and list 0 is empty.
 */
export const Op = {
  unknown: 0,
  /** (declaration) */
  declared: 1,
  /** (name): a name that no scope of the file binds. */
  free: 2,
  /** (name): a declaration of the language's prelude. */
  builtin: 3,
  /** (import): the module. */
  module: 4,
  /** (term, name) */
  member: 5,
  /** (term, list of arguments) */
  call: 6,
  /** (term, list of arguments): a call that makes an instance, whatever is called. */
  construct: 7,
  /** (term, list of type arguments): a generic class or function, made specific. */
  apply: 8,
  /** (term, list of type arguments): an instance of the type that the term names. */
  instance: 9,
  /** (term): the type whose instance that is. */
  typeOf: 10,
  /** (list): any one of them. */
  either: 11,
  /** (list): all of them at once. */
  both: 12,
  /** (list, term): items by position, and the sequence that it otherwise acts as. */
  tuple: 13,
  /** (term) */
  awaited: 14,
  /** (declaration): the receiver in that class or interface, which may be of a subclass. */
  self: 15,
  /** (term): that receiver, with only what it inherits. */
  super: 16,
  /** (term, term): the first, once it is known to be of the type of the second. */
  narrowed: 17,
  /** (call): the type that the call proves, if it is of a guard. */
  proven: 18,
  /** (call, position): the type that the callee expects there. */
  argument: 19,
  /** (term, position): the type of that parameter of a function. */
  parameter: 20,
  /** (declaration): what is provided to that parameter, by its name. */
  provided: 21,
  /** (term, name): an argument that goes to the parameter of that name. */
  keyword: 22,
  /** Among options: that there are more than are listed. */
  more: 23,
  /** (term, key of its text): a literal, as an argument or as the type of a parameter. */
  literal: 24,
  /** (term, name): a member of a value, in the space of fields. */
  field: 25,
  /** (term, name): a member of a namespace or a type, in whichever space it is meant. */
  path: 26,
  /** (term, term): the first, or the second if only that is sure to name something. */
  fallback: 27,
  /** (term, list of arguments): of the functions that the term names, those that the arguments pick. */
  chosen: 28,
  /** (term): the module that declares that one. */
  parent: 29,
  /** (declaration): the outermost of the modules that declare that one. */
  root: 30,
  /** (term, space): its value, with its last name meant in that space whatever the context. */
  meant: 31,
  /** (term, term): an instance, with only what it has by fulfilling the interface of the second. */
  fulfilling: 32,
} as const;
export type Op = (typeof Op)[keyof typeof Op];

/** Whether a term of this kind looks a name up in another. */
export function isMemberOp(op: number): boolean {
  return op === Op.member || op === Op.field || op === Op.path;
}

/** What a site does with the thing that it names. */
export const Use = {
  define: 0,
  call: 1,
  /** A call in the value of a constant, which runs when the file loads. */
  callOnLoad: 2,
  read: 3,
  /** A name that is only worth knowing of if it resolves, such as a key in an object literal. */
  mayRead: 4,
  /** The key of a method in an object literal that has a declared type. */
  fulfil: 5,
  extend: 6,
  implement: 7,
  /** A module's specifier. */
  import: 8,
  /** A name in an import. */
  importName: 9,
  /** A name, or a whole module, that an export passes on. */
  export: 10,
  /** The name that a whole module is imported under, which matters if the module is one thing. */
  importWhole: 11,
  /** A name that only has to change with its target's, such as that of a closing tag. */
  repeat: 12,
  /** What is run without a plain call of its name: by `super(…)`, `f.call(…)` or `with`. */
  invoke: 13,
  document: 14,
  decide: 15,
  run: 16,
  verify: 17,
  /** A read that only leads on to a member. Of a module, it is no use of the module as a whole. */
  readThrough: 18,
} as const;
export type Use = (typeof Use)[keyof typeof Use];

export const ImportFlag = {
  require: 1,
  typeOnly: 2,
  deferred: 4,
  /** It may well name no file, as with a word in a command line. */
  tentative: 8,
} as const;

/** Members through which the linker asks a prelude's types, or a module, for their parts. */
export const Protocol = {
  /** What `await` gives. */
  awaited: '@awaited',
  /** What the module itself stands for, as after `module.exports = …`. */
  whole: '@whole',
  /** What iterating gives, or indexing by number. */
  item: '@item',
  /** Any member that is not declared. */
  index: '@index',
  /** The signature for constructing with a value that is no class. */
  construct: '@new',
  /** A value whose members this one has too, where it has none of its own. */
  deref: '@deref',
  /** What it can be turned into, to be passed as an argument. */
  converts: '@converts',
  /** In a prelude: the class whose members every instance has. */
  root: '@root',
  /** The name of an extension of every type. */
  any: '_',
  /** Before a name: some part of the file imports that, maybe under another name or none. */
  inScope: '@in scope ',
} as const;

/** The names of the notices that the linker looks for. */
export const Notice = {
  /** Of a declaration of a module that is in a file of its own. */
  module: (name: string): string => `mod ${name}`,
  /** Of what can be named from the root of its tree of modules, as a macro can. */
  atRoot: (name: string): string => `${name}!`,
  /** Of an interface that is implemented by shape: by its first method, or else its first base. */
  method: (name: string): string => `${name}()`,
  base: (name: string): string => `${name}{}`,
} as const;

export type Term = number;
export type TermList = number;
export type DeclarationIndex = number;
export type NameIndex = number;
