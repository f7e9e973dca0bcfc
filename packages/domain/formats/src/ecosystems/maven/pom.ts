/* https://maven.apache.org/ref/current/maven-model/maven.html */
import { groupBy } from '@codegenie/contracts';
import { nameOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { at, entries, isFields, isTrue, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseXml } from '../../syntax/xml.ts';
import type { Properties } from '../jvm/properties.ts';
import { pathFrom } from '../membership.ts';

export interface Module {
  readonly path: string;
  /** The profile that must be named to build it. */
  readonly profile: string | undefined;
}

/** One file as written: nothing is inherited or interpolated yet. */
export interface Pom {
  readonly path: string;
  readonly project: unknown;
  /** The profiles that are active by default, then the project: in falling precedence. */
  readonly sections: readonly unknown[];
  readonly properties: Properties;
  readonly modules: readonly Module[];
  readonly management: Management;
}

/** `<dependencyManagement>`, indexed because a thousand modules may share a thousand entries. */
export interface Management {
  /** The entries that may be for this artifact: those that name it, and those that use a property. */
  candidatesFor(artifactId: string): readonly unknown[];
  readonly imports: readonly unknown[];
}

const MODEL_VERSIONS = ['4.0.0', '4.1.0'];

export async function readPom(source: Source, path: string): Promise<Pom | undefined> {
  return source.read(path, async (xml) => {
    const project = at(await parseXml(xml), 'project');
    if (!isFields(project)) throw new FormatError('not a Maven project');
    if (!MODEL_VERSIONS.includes(text(project.modelVersion) ?? '4.1.0')) {
      source.warn(path, 'unknown model version, read as 4.1.0');
    }
    const profiles = list(at(project, 'profiles', 'profile'));
    const sections = [...profiles.filter(isActiveByDefault).reverse(), project];
    const modules = [project, ...profiles].flatMap((section) =>
      texts(at(section, 'modules', 'module') ?? at(section, 'subprojects', 'subproject')).map(
        (reference) => ({
          path: pomAt(path, reference),
          profile: sections.includes(section) ? undefined : text(at(section, 'id')),
        }),
      ),
    );
    const properties = propertiesOf(sections);
    return { path, project, sections, properties, modules, management: managementOf(sections) };
  });
}

/** Modules and parents are given by their file or by its folder. */
export function pomAt(from: string, reference: string): string {
  const isFile = nameOf(reference).endsWith('.xml');
  return pathFrom(from, isFile ? reference : `${reference}/pom.xml`);
}

/** The items under `keys` in each of a file's sections. */
export function itemsOf(pom: Pick<Pom, 'sections'>, ...keys: readonly string[]): unknown[] {
  return pom.sections.flatMap((section) => list(at(section, ...keys)));
}

/** A project's own value of a field that it may leave to its `<parent>` element. */
export function ownOrParents(pom: Pom, field: string): string | undefined {
  return text(at(pom.project, field)) ?? text(at(pom.project, 'parent', field));
}

function isActiveByDefault(profile: unknown): boolean {
  return isTrue(at(profile, 'activation', 'activeByDefault'));
}

function propertiesOf(sections: readonly unknown[]): Properties {
  const all = sections.toReversed().flatMap((section) => entries(at(section, 'properties')));
  return new Map(all.map(([name, value]) => [name, text(list(value).at(-1)) ?? '']));
}

function managementOf(sections: readonly unknown[]): Management {
  const items = itemsOf({ sections }, 'dependencyManagement', 'dependencies', 'dependency');
  const byLiteralId = groupBy(items, (item) => {
    const artifactId = text(at(item, 'artifactId'));
    return artifactId?.includes('${') ? undefined : artifactId;
  });
  return {
    candidatesFor: (artifactId) =>
      [artifactId, undefined].flatMap((id) => byLiteralId.get(id) ?? []),
    imports: items.filter((item) => at(item, 'scope') === 'import'),
  };
}
