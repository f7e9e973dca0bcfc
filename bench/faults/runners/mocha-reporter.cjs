/*
 * Writes the status of each file to $TEST_REPORT. Mocha stops at the first file that does not load,
 * so this also makes it go on to the others. Test files must be CommonJS, or be compiled to it.
 */
const { writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const Mocha = require(require.resolve('mocha', { paths: [process.cwd()] }));

const statuses = new Map();

Mocha.prototype.loadFilesAsync = async function () {
  this.lazyLoadFiles(true);
  this.suite.setMaxListeners(0);
  for (const file of this.files.map((given) => resolve(given))) {
    const loaded = new Set(Object.keys(require.cache));
    const suites = this.suite.suites.length;
    try {
      this.suite.emit('pre-require', global, file, this);
      this.suite.emit('require', require(file), file, this);
      this.suite.emit('post-require', global, file, this);
      statuses.set(file, 'passed');
    } catch {
      statuses.set(file, 'failed');
      // Forget its half-made modules and suites, which the next file would inherit.
      for (const path of Object.keys(require.cache)) {
        if (!loaded.has(path) && !path.includes('node_modules')) delete require.cache[path];
      }
      this.suite.suites.length = suites;
      this.ui(this.options.ui);
    }
  }
};

module.exports = function Reporter(runner) {
  writeFileSync(process.env.TEST_REPORT, '');
  runner.on('fail', (test) => statuses.set(test.file ?? test.parent?.file ?? '.', 'failed'));
  runner.on('end', () => {
    const testResults = [...statuses].map(([name, status]) => ({ name, status }));
    writeFileSync(process.env.TEST_REPORT, JSON.stringify({ testResults }));
  });
};
