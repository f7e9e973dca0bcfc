import { library } from '../../tools/build/bundle.ts';

export default library({
  copy: [{ from: 'src/repo-context.schema.generated.json', rename: 'repo-context.schema.json' }],
});
