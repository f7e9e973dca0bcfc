import { Declared, Flag, Kind, Protocol, Space } from '@codegenie/graph/facts';
import type { Expression, TSMethodSignature, TSPropertySignature, TSSignature } from 'oxc-parser';
import { JoinedSignatures } from '../../joined-signatures.ts';
import { CALL_NAME } from '../call-name.ts';
import { describe } from './describe.ts';
import { readFunction } from './functions.ts';
import { annotationOf } from './references.ts';
import { keyName, nameStart } from './syntax.ts';
import { inDeclaration, type Walk } from './walk.ts';

const MEMBER = Space.value | Flag.member;

/** Declares the members of an interface or a type literal in the current declaration. */
export function readSignatures(
  walk: Walk,
  members: readonly TSSignature[],
  areSymbols: boolean,
): void {
  const { facts } = walk;
  const overloads = new JoinedSignatures(facts);
  for (const member of members) {
    if (member.type === 'TSIndexSignature') {
      facts.set(
        facts.declare(Protocol.index, Kind.field, MEMBER),
        Declared.type,
        annotationOf(walk, member),
      );
    } else if (member.type === 'TSPropertySignature' || member.type === 'TSMethodSignature') {
      readNamed(walk, member, overloads, areSymbols);
    } else {
      const name = member.type === 'TSCallSignatureDeclaration' ? CALL_NAME : Protocol.construct;
      readFunction(walk, member, overloads.declare(name, Kind.method, MEMBER, false), {});
    }
  }
}

function readNamed(
  walk: Walk,
  node: TSPropertySignature | TSMethodSignature,
  overloads: JoinedSignatures,
  isSymbol: boolean,
): void {
  const { facts } = walk;
  const name = keyName(node.key, node.computed);
  if (name === undefined) walk.expression(node.key as Expression);
  const isMethod = node.type === 'TSMethodSignature';
  const accessor = isMethod && node.kind === 'get' ? Flag.getter : 0;
  const member =
    isMethod && node.kind === 'method'
      ? overloads.declare(name ?? '', Kind.method, MEMBER, false)
      : facts.declare(
          name ?? '',
          isMethod ? Kind.method : Kind.field,
          MEMBER | Flag.continues | accessor,
        );
  if (isSymbol && name !== undefined) describe(walk, member, node, nameStart(node.key), node.end);
  if (isMethod) readFunction(walk, node, member, {});
  else
    facts.set(
      member,
      Declared.type,
      inDeclaration(walk, member, () => annotationOf(walk, node)),
    );
}
