import { library, withParsers } from '../../tools/build/bundle.ts';

const schema = {
  from: 'src/repo-context.schema.generated.json',
  rename: 'repo-context.schema.json',
};

export default withParsers(library({ copy: [schema] }), { index: 'src/index.ts' });
