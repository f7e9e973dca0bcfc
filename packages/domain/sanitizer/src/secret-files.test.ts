import { isSecretFile } from './secret-files.ts';

test.each([
  '.env',
  'app/.env.local',
  'prod.env',
  '.npmrc',
  'tls/server.pem',
  'id_rsa',
  'k8s/secrets.yaml',
  'secrets.prod.yml',
  'app.env.local',
  'terraform.tfstate.backup',
  'secrets/db',
  'db_password.txt',
])('%s holds secrets', (path) => expect(isSecretFile(path)).toBe(true));

test.each([
  'src/env.ts',
  'secrets.py',
  'credentials/index.ts',
  'id_rsa.pub',
  'keys.md',
  'secrets/store.go',
  'vite.env.ts',
])('%s does not', (path) => expect(isSecretFile(path)).toBe(false));
