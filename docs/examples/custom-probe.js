import { createCodegenie, defineProbe, sectionOf, z } from '@codegenie/sdk';

const migrations = defineProbe({
  name: 'migrations',
  version: '1',
  declaredInputs: ['**/migrations/*.sql'],
  schema: z.object({ tables: z.array(z.object({ name: z.string(), source: z.string() })) }),
  async run(snapshot) {
    const tables = [];
    for (const source of snapshot.files) {
      const sql = await snapshot.readText(source);
      for (const [, name = ''] of sql.matchAll(/create table (\w+)/gi))
        tables.push({ name, source });
    }
    return { schemaSlice: { tables } };
  },
});

const repo = await createCodegenie({ probes: [migrations] });
console.log(sectionOf(await repo.gather(), migrations).facts?.tables);
