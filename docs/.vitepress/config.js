import { defineConfig } from 'vitepress';

const page = (text, link) => ({ text, link });
const group = (text, items) => ({ text, items });

// The build fails on a dead link between pages.
export default defineConfig({
  title: 'codegenie',
  description: 'Tells people and coding agents what is true of a repository',
  themeConfig: {
    search: { provider: 'local' },
    sidebar: [
      group('Start', [
        page('Install', '/'),
        page('Commands', '/commands'),
        page('Configuration', '/configuration'),
        page('Storage and safety', '/storage'),
        page('Library', '/library'),
      ]),
      group('What a repository is made of', [
        page('Gather facts', '/gather'),
        page('What the probes report', '/probes'),
        page('Dependencies', '/dependencies'),
      ]),
      group('Find your way in the code', [
        page('The code graph', '/graph'),
        page('Search', '/search'),
        page('Context for a task', '/context'),
        page('The dashboard', '/dashboard'),
        page('Communities', '/communities'),
        page('Processes and unused code', '/structure'),
        page('Cypher', '/cypher'),
        page('What the graph sees', '/resolution'),
        page('Language servers', '/language-servers'),
      ]),
      group('Check a change', [
        page('Impact', '/impact'),
        page('Test commands', '/test-commands'),
        page('Gates', '/gates'),
        page('Graph diff', '/graph-diff'),
        page('Pull requests', '/pull-requests'),
        page('Plans and findings', '/findings'),
      ]),
      group('Help your coding agent', [
        page('Connect an agent', '/agents'),
        page('The MCP server', '/mcp'),
        page('Hooks', '/hooks'),
      ]),
      group("Run codegenie's own agent", [
        page('Run an agent', '/run'),
        page('Tools and permissions', '/run-tools'),
        page('Models and workers', '/run-models'),
        page('Inside a run', '/run-internals'),
      ]),
      group('Many repositories', [
        page('The fleet', '/fleet'),
        page("The fleet's checks", '/fleet-checks'),
        page('Rebases and agents', '/fleet-agents'),
        page('The code of a fleet', '/fleet-code'),
      ]),
      group('The project', [
        page('Speed and accuracy', '/measurements'),
        page('Contributing', '/contributing'),
        page('Add a language', '/new-language'),
      ]),
    ],
  },
});
