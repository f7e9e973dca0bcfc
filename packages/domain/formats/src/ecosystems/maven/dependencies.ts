/* https://maven.apache.org/guides/introduction/introduction-to-dependency-mechanism.html */
import { uniqueBy } from '@codegenie/contracts';
import { at } from '../../syntax/fields.ts';
import type { Coordinates } from '../jvm/coordinates.ts';
import type { Dependency } from '../package.ts';
import { artifactOf, type FindModel, type Model } from './model.ts';
import { itemsOf } from './pom.ts';

interface Declaration extends Coordinates {
  /** What Maven matches declarations by: the name, type and classifier. */
  readonly key: string;
  readonly statesVersion: boolean;
  readonly scope: string | undefined;
  readonly optional: boolean;
  readonly source: string;
}

export function dependenciesOf(model: Model, findModel: FindModel): Dependency[] {
  const declared = declarations(model, 'dependencies');
  const managing = declared.length > 0 ? [model, ...importedBoms(model, findModel)] : [];
  const managed = new Map(
    managing
      .flatMap(managedBy)
      .reverse()
      .map((declaration) => [declaration.key, declaration]),
  );
  const dependencies = declared.map((own): Dependency => {
    const defaults = managed.get(own.key);
    const artifact = { name: own.name, range: own.statesVersion ? own.range : defaults?.range };
    return {
      ...artifact,
      scope: scopeOf(own.scope ?? defaults?.scope, own.optional),
      local: findModel(artifact, model)?.pom.path,
      source: own.source === model.pom.path ? undefined : own.source,
    };
  });
  return uniqueBy(dependencies, ({ name, scope }) => `${name} ${scope}`);
}

/** The repository's own bills of materials that a project imports, and those that they import. */
export function importedBoms(model: Model, findModel: FindModel): Model[] {
  const models = new Set([model]);
  for (const importer of models) {
    for (const declaration of managedBy(importer)) {
      const bom = declaration.scope === 'import' && findModel(declaration, importer);
      if (bom) models.add(bom);
    }
  }
  return [...models].slice(1);
}

function managedBy(model: Model): Declaration[] {
  return declarations(model, 'dependencyManagement', 'dependencies');
}

/** The nearest declaration of each. A parent's is interpolated with the child's properties. */
function declarations(model: Model, ...keys: readonly string[]): Declaration[] {
  const all = model.lineage.flatMap((pom) =>
    itemsOf(pom, ...keys, 'dependency').flatMap(
      (item) => toDeclaration(model, item, pom.path) ?? [],
    ),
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
