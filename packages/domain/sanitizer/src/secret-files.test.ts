import { isSecretFile } from './secret-files.ts';

test.each([
  '.env',
  'app/.env.local',
  'prod.env',
  '.npmrc',
  'tls/server.pem',
  'id_rsa',
  'k8s/secrets.yaml',
])('%s holds secrets', (path) => expect(isSecretFile(path)).toBe(true));

test.each(['src/env.ts', 'secrets.py', 'credentials/index.ts', 'id_rsa.pub', 'keys.md'])(
  '%s does not',
  (path) => expect(isSecretFile(path)).toBe(false),
);
