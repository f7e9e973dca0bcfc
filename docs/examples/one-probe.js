import { frameworks, runProbe } from '@codegenie/probes';

const { schemaSlice } = await runProbe(frameworks, {
  'package.json': '{ "name": "shop", "dependencies": { "express": "^5.0.0" } }',
});

console.log(schemaSlice.frameworks);
// [ { name: 'Express', kind: 'web', range: '^5.0.0', source: 'package.json' } ]
