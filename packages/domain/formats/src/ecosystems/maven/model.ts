import { groupBy } from '@codegenie/contracts';
import { at, text } from '../../syntax/fields.ts';
import { MAX_DEPTH } from '../../syntax/limits.ts';
import { type Coordinates, coordinates, isPinned } from '../jvm/coordinates.ts';
import { interpolate } from '../jvm/properties.ts';
import { ownOrParents, type Pom, pomAt } from './pom.ts';
import type { Member } from './reactor.ts';

/** A project with what it inherits from parents inside the repository. */
export interface Model extends Member {
  /** Its own file, then its parent's, and so on. */
  readonly lineage: readonly Pom[];
  /** Its own name, with its version as the `range`. */
  readonly artifact: Coordinates | undefined;
  /** A field's text with properties filled in. Undefined if one comes from outside. */
  resolve(value: unknown): string | undefined;
}

/** The project in the repository that is this artifact, from the same reactor if there is one. */
export type FindModel = (artifact: Coordinates, from: Model) => Model | undefined;

const REFERENCE = /\$\{([^${}]*)\}/;

export function toModels(members: readonly Member[]): Model[] {
  const parentOf = parentFinder(members);
  return members.map((member) => {
    const lineage = new Set([member.pom]);
    for (const pom of lineage) {
      const parent = lineage.size < MAX_DEPTH && parentOf(pom, member.root);
      if (parent) lineage.add(parent);
    }
    return toModel(member, [...lineage]);
  });
}

export function modelFinder(models: readonly Model[]): FindModel {
  const byName = groupBy(models, ({ artifact }) => artifact?.name);
  return ({ name, range }, from) => {
    // Maven downloads any other version of a project, although its source lies beside it.
    const fitting = (byName.get(name) ?? []).filter(
      (model) => model !== from && (!isPinned(range) || model.artifact?.range === range),
    );
    const sibling = fitting.find(({ root }) => root === from.root);
    return sibling ?? (isPinned(range) ? fitting[0] : undefined);
  };
}

/** The artifact that a `<dependency>` or `<plugin>` names. */
export function artifactOf(model: Model, item: unknown, group?: string): Coordinates | undefined {
  const field = (name: string): string | undefined => model.resolve(at(item, name));
  return coordinates(field('groupId') ?? group, field('artifactId'), field('version'));
}

/** Where Maven looks for a parent before it tries the reactor and the registries. */
export function parentPathOf(pom: Pom): string | undefined {
  const reference = at(pom.project, 'parent', 'relativePath') ?? '..';
  return text(reference) && pomAt(pom.path, String(reference));
}

function toModel(member: Member, lineage: readonly Pom[]): Model {
  const inherited = (field: string): string | undefined =>
    lineage.map((pom) => ownOrParents(pom, field)).find(Boolean);
  const lookUp = (name: string): string | undefined => {
    const field = /^(?:project|pom)\.(.+)/.exec(name)?.[1];
    if (field === 'groupId' || field === 'version') return inherited(field);
    const builtIn = field && text(at(member.pom.project, ...field.split('.')));
    return builtIn ?? lineage.find((pom) => pom.properties.has(name))?.properties.get(name);
  };
  const resolve = (value: unknown): string | undefined =>
    interpolate(text(value), REFERENCE, lookUp);
  const own = (field: string): string | undefined => resolve(`\${project.${field}}`);
  const artifact = coordinates(own('groupId'), own('artifactId'), own('version'));
  return { ...member, lineage, artifact, resolve };
}

function parentFinder(members: readonly Member[]): (pom: Pom, root: string) => Pom | undefined {
  const byPath = new Map(members.map(({ pom }) => [pom.path, pom]));
  const byArtifactId = groupBy(members, ({ pom }) => text(at(pom.project, 'artifactId')));
  return (pom, root) => {
    const parent = at(pom.project, 'parent');
    if (parent === undefined) return undefined;
    const atPath = byPath.get(parentPathOf(pom) ?? '');
    if (atPath && isNamedBy(parent, atPath)) return atPath;
    return byArtifactId
      .get(text(at(parent, 'artifactId')))
      ?.find((member) => member.root === root && isNamedBy(parent, member.pom))?.pom;
  };
}

/**
 * Maven 4 lets `<parent>` leave out what the path tells, and a version may be a range or property.
 */
function isNamedBy(parent: unknown, candidate: Pom): boolean {
  return ['groupId', 'artifactId', 'version'].every((field) => {
    const wanted = text(at(parent, field));
    const found = ownOrParents(candidate, field);
    return !wanted || !found || wanted === found || /\$\{|,/.test(wanted + found);
  });
}
