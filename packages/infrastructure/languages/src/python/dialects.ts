/** In this dialect, a function whose name starts with `test` is a test. */
export const TEST_DIALECT = 'py-tests';
