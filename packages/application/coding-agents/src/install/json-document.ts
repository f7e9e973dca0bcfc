import { separated } from '@codegenie/contracts';
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Document, isSame, type Path, refusal } from './document.ts';
import { isHollow, withMember, withoutMember, withValue } from './json-splices.ts';

/** JSON in which comments and trailing commas are allowed. */
export class JsonDocument implements Document {
  readonly #file: string;
  #text: string;

  constructor(file: string, text: string) {
    this.#file = file;
    this.#text = text.trim() === '' ? '{}\n' : text;
  }

  get text(): string {
    return this.#text;
  }

  get(path: Path): unknown {
    const node = this.#find(path);
    return node && getNodeValue(node);
  }

  merge(path: Path, fields: Readonly<Record<string, unknown>>): void {
    for (const [key, value] of Object.entries(fields)) {
      const node = this.#find([...path, key]);
      if (!node) this.#add(this.#reach(path, 'object'), key, value);
      else if (!isSame(getNodeValue(node), value)) this.#text = withValue(this.#text, node, value);
    }
  }

  append(path: Path, item: unknown): void {
    this.#add(this.#reach(path, 'array'), undefined, item);
  }

  remove(path: Path): void {
    const node = this.#find(path);
    if (!node?.parent) return;
    this.#text = withoutMember(this.#text, node.parent.type === 'property' ? node.parent : node);
    const holder = this.#find(path.slice(0, -1));
    if (holder && isHollow(this.#text, holder)) this.remove(path.slice(0, -1));
  }

  #add(parent: Node, key: string | undefined, value: unknown): void {
    this.#text = withMember(this.#text, parent, key, value);
  }

  /** The object or array at the path, which is made if it is not there. */
  #reach(path: Path, type: 'object' | 'array'): Node {
    if (!this.#find(path))
      this.merge(path.slice(0, -1), { [String(path.at(-1))]: type === 'array' ? [] : {} });
    const node = this.#find(path);
    if (node?.type === type) return node;
    throw refusal(
      this.#placeOf(node?.offset),
      `${path.join('.') || 'the file'} must be an ${type}`,
    );
  }

  /** Of a key that is given twice, clients read the last. */
  #find(path: Path): Node | undefined {
    const childOf = (node: Node | undefined, step: Path[number]): Node | undefined => {
      if (typeof step === 'number')
        return node?.type === 'array' ? node.children?.[step] : undefined;
      const properties = node?.type === 'object' ? node.children : undefined;
      return properties?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1];
    };
    return path.reduce(childOf, this.#tree());
  }

  #tree(): Node | undefined {
    const errors: ParseError[] = [];
    let tree: Node | undefined;
    try {
      tree = parseTree(this.#text, errors, { allowTrailingComma: true });
    } catch {
      // It collects syntax errors, so it throws only when it runs out of stack.
      throw refusal(this.#file, 'nested too deeply');
    }
    const [first] = errors;
    if (!first) return tree;
    const cause = separated(printParseErrorCode(first.error), ' ');
    throw refusal(this.#placeOf(first.offset), `invalid JSON: ${cause.toLowerCase()}`);
  }

  #placeOf(offset = 0): string {
    return `${this.#file}:${this.#text.slice(0, offset).split('\n').length}`;
  }
}
