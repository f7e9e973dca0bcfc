import { bundle, withParsers } from '../../tools/build/bundle.ts';

// CommonJS, since Node loads it a tenth of a cached run faster than modules.
export default withParsers(bundle({ format: 'cjs', dts: false, minify: true }), {
  launch: 'src/launch/index.ts',
  main: 'src/main.ts',
});
