import { bundle, withParsers } from '../../tools/build/bundle.ts';
import { PARSER_ENTRIES } from '../../tools/build/parsers.ts';

// CommonJS, since Node loads it a tenth of a cached run faster than modules.
export default withParsers(bundle({ format: 'cjs', dts: false, minify: true }), {
  launch: 'src/launch/index.ts',
  main: 'src/main.ts',
  worker: 'src/launch/worker.ts',
  extracting: PARSER_ENTRIES.worker as string,
});
