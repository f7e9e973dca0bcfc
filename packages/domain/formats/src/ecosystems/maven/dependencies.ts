/* https://maven.apache.org/guides/introduction/introduction-to-dependency-mechanism.html */
import { uniqueBy } from '@codegenie/contracts';
import { at } from '../../syntax/fields.ts';
import type { Coordinates } from '../jvm/coordinates.ts';
import { SPRING_BOOT, withBootVersion } from '../jvm/spring-boot.ts';
import type { Dependency } from '../package.ts';
import { artifactOf, type FindModel, type Model } from './model.ts';
import { itemsOf, type Pom } from './pom.ts';

interface Declaration extends Coordinates {
  /** What Maven matches declarations by: the name, type and classifier. */
  readonly key: string;
  readonly statesVersion: boolean;
  readonly scope: string | undefined;
  readonly optional: boolean;
  readonly source: string;
}

export function dependenciesOf(model: Model, findModel: FindModel): Dependency[] {
  const managing = [model, ...importedBoms(model, findModel)];
  const declared = declarations(model, (pom) => itemsOf(pom, 'dependencies', 'dependency'));
  const dependencies = declared.map((own): Dependency => {
    const defaults = defaultsFor(own, managing);
    const artifact = { name: own.name, range: own.statesVersion ? own.range : defaults?.range };
    return {
      ...artifact,
      scope: scopeOf(own.scope ?? defaults?.scope, own.optional),
      local: findModel(artifact, model)?.pom.path,
      source: own.source === model.pom.path ? undefined : own.source,
    };
  });
  const distinct = uniqueBy(dependencies, ({ name, scope }) => `${name} ${scope}`);
  return withBootVersion(distinct, bootVersionOf(model));
}

function bootVersionOf(model: Model): string | undefined {
  return model.lineage
    .flatMap(({ project, management }) => [...management.imports, at(project, 'parent')])
    .map((item) => artifactOf(model, item))
    .find((artifact) => artifact?.name.startsWith(`${SPRING_BOOT}:`))?.range;
}

/** The repository's own bills of materials that a project imports, and those that they import. */
export function importedBoms(model: Model, findModel: FindModel): Model[] {
  const models = new Set([model]);
  for (const importer of models) {
    for (const declaration of declarations(importer, ({ management }) => management.imports)) {
      const bom = findModel(declaration, importer);
      if (bom) models.add(bom);
    }
  }
  return [...models].slice(1);
}

function defaultsFor(
  { name, key }: Declaration,
  managing: readonly Model[],
): Declaration | undefined {
  const [, artifactId = ''] = name.split(':');
  return managing
    .flatMap((model) =>
      declarations(model, ({ management }) => management.candidatesFor(artifactId)),
    )
    .find((managed) => managed.key === key);
}

/** The nearest declaration of each. A parent's is interpolated with the child's properties. */
function declarations(model: Model, itemsIn: (pom: Pom) => readonly unknown[]): Declaration[] {
  const all = model.lineage.flatMap((pom) =>
    itemsIn(pom).flatMap((item) => toDeclaration(model, item, pom.path) ?? []),
  );
  return uniqueBy(all, ({ key }) => key);
}

function toDeclaration(model: Model, item: unknown, source: string): Declaration | undefined {
  const artifact = artifactOf(model, item);
  if (!artifact) return undefined;
  const field = (name: string): string | undefined => model.resolve(at(item, name));
  return {
    ...artifact,
    key: [artifact.name, field('type') ?? 'jar', field('classifier')].join(':'),
    statesVersion: Boolean(at(item, 'version')),
    scope: field('scope'),
    optional: field('optional') === 'true',
    source,
  };
}

function scopeOf(scope: string | undefined, optional: boolean): Dependency['scope'] {
  if (scope?.startsWith('test')) return 'dev';
  if (scope === 'provided' || scope === 'system' || scope === 'compile-only') return 'build';
  return optional ? 'optional' : 'runtime';
}
