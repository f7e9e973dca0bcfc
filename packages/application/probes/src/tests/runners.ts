import type { PurlType } from '@codegenie/formats';
import type { Signs } from '../signs.ts';

export interface Runner extends Signs {
  /** Matches the names of its configuration files. */
  readonly config?: RegExp;
  /** Matches a command that starts it, for a runner that needs no dependency. */
  readonly script?: RegExp;
  /** The ecosystem whose own tool it is. */
  readonly builtInto?: PurlType;
}

export const RUNNERS: Readonly<Record<string, Runner>> = {
  vitest: { npm: ['vitest'], config: /^vitest\.(?:[\w-]+\.)*(?:config|workspace)\./ },
  jest: { npm: ['jest'], config: /^jest\.(?:[\w-]+\.)*config\./ },
  mocha: { npm: ['mocha'], config: /^\.mocharc\./ },
  ava: { npm: ['ava'], config: /^ava\.config\./ },
  tap: { npm: ['tap'], config: /^\.taprc$/ },
  tape: { npm: ['tape'] },
  uvu: { npm: ['uvu'] },
  jasmine: { npm: ['jasmine'], config: /^jasmine\.(?:json|mjs)$/ },
  karma: { npm: ['karma'], config: /^karma\.conf\./ },
  borp: { npm: ['borp'], config: /^\.borp\.ya?ml$/ },
  tsd: { npm: ['tsd'] },
  tstyche: { npm: ['tstyche'], config: /^tstyche\.(?:config\.)?json$/ },
  'node:test': { script: /\b(?:node|tsx)\s(?:[^&|;]{0,200}\s)?--test(?:\s|$)/ },
  'bun test': { script: /\bbun test\b/ },
  'deno test': { script: /\bdeno test\b/ },
  playwright: { npm: ['@playwright/test'], config: /^playwright\.(?:[\w-]+\.)*config\./ },
  cucumber: { npm: ['@cucumber/cucumber'], config: /^cucumber\.(?:[cm]?js|json|ya?ml)$/ },
  cypress: { npm: ['cypress'], config: /^cypress\.(?:config\.|json$)/ },
  pytest: { pypi: ['pytest'], config: /^(?:\.?pytest\.(?:ini|toml)|conftest\.py)$/ },
  django: { script: /\bmanage\.py test\b/ },
  tox: { pypi: ['tox'], config: /^tox\.(?:ini|toml)$/ },
  nox: { pypi: ['nox'], config: /^noxfile\.py$/ },
  'go test': { builtInto: 'golang' },
  'cargo test': { builtInto: 'cargo' },
  nextest: { config: /^nextest\.toml$/ },
  junit: {
    maven: [
      'junit:junit',
      'org.junit*',
      'org.springframework.boot:spring-boot-starter*-test',
      'androidx.test.ext:junit*',
    ],
    config: /^junit-platform\.properties$/,
  },
  'kotlin.test': { maven: ['org.jetbrains.kotlin:kotlin-test*'] },
  testng: { maven: ['org.testng:testng'], config: /^testng\.xml$/ },
  kotest: { maven: ['io.kotest:kotest-runner*'] },
  spock: { maven: ['org.spockframework:*'] },
  rspec: { config: /^\.rspec$/ },
  phpunit: { config: /^phpunit\.xml(?:\.dist)?$/ },
};
