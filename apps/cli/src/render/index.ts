import type { Method, ResultOf } from '@codegenie/sdk';
import { EXIT } from '../exit-codes.ts';
import { renderDeps, renderWhy } from './deps.ts';
import { renderGather } from './gather.ts';
import type { Page } from './page.ts';
import { renderAudit, renderDoctor, renderGc } from './upkeep.ts';

interface Presenter<Result> {
  render(result: Result, page: Page): string[];
  /** For a command whose result can itself be a failure. */
  exitCode?(result: Result): number;
}

const failsUnlessOk = ({ ok }: { readonly ok: boolean }): number => (ok ? EXIT.ok : EXIT.failure);

export const presenters: { readonly [Name in Method]: Presenter<ResultOf<Name>> } = {
  gather: {
    render: renderGather,
    exitCode: ({ probes }) =>
      Object.values(probes).some(({ failed }) => failed === 'secret_field')
        ? EXIT.secretField
        : EXIT.ok,
  },
  deps: { render: renderDeps },
  depsWhy: { render: renderWhy },
  graphBuild: { render: (result) => [JSON.stringify({ ...(result as object), skipped: 0 })] },
  doctor: { render: renderDoctor, exitCode: failsUnlessOk },
  auditVerify: { render: renderAudit, exitCode: failsUnlessOk },
  cacheGc: { render: renderGc },
};
