import { redactFile } from './index.ts';

// Each § stands for a secret.
test.each([
  ['a.py', 'os.environ["API_TOKEN"] = "§"\nos.getenv("DB_PASSWORD", "§")\nSECRET_KEY = b"§"'],
  ['a.py', 'password = """\n§\n"""\nsecret = (\n    "§"\n)'],
  ['a.py', 'h = {"Authorization": "Bearer §"}\nopen("user=a password=§", "/x?api_key=§&a=b")'],
  ['a.rb', "{ :password => '§', 'api_key' => '§' }\nENV['SECRET'] ||= '§'"],
  ['a.py', 'get(url, auth=("ann", "§"))'],
  ['a.php', "define('DB_PASSWORD', '§');"],
  ['a.ts', 'const password = env.PW || "§"; // password: §\ndb.setPassword("§");'],
  ['a.ts', 'const secret = "a\\"§";'],
  ['a.go', 'var secret = []byte("§")'],
  ['a.sql', "CREATE USER a WITH PASSWORD '§';\nCREATE USER b IDENTIFIED BY '§';"],
  ['a.xml', '<password>§</password>\n<add key="ApiKey" value="§"/>'],
  ['a.yaml', 'db:\n  password:   two § # note\n  token: |\n    §\n    §\n  client-key-data: §'],
  ['a.yaml', 'env:\n  - name: DB_PASSWORD\n    value: §'],
  ['a.yaml', 'data:\n  db: §\n  file: |\n    §\nkind: Secret'],
  ['a.properties', 'db.password   = a;§\nmail.password : §'],
  ['redis.conf', 'requirepass §'],
  ['Dockerfile', 'ENV DB_PASSWORD §'],
])('redacts %s, and keeps its lines: %j', (path, text) => {
  const shown = redactFile(`${text.replaceAll('§', 'hunter2hunter2')}\nlast`, path);
  expect(shown).not.toContain('hunter2');
  expect(shown.split('\n').indexOf('last')).toBe(text.split('\n').length);
});

test.each([
  ['a.py', 'login(password=password, token=os.getenv("TOKEN"))\nfields("password", "email")'],
  ['a.py', 'url = f"/x?token={token}"\nraise Error("bad token: expired")  # token: the next one'],
  ['a.ts', 'tokens.map(token => "x");\nif (pem.startsWith("-----BEGIN PRIVATE KEY-----")) read();'],
  ['a.rs', 'match kind { Kind::Token => "token" }'],
  ['a.yaml', 'permissions:\n  id-token: write\ntoken: ${{ secrets.A }}\nsecret:\n  name: db'],
  ['a.yaml', 'kind: Secret\n---\nkind: ConfigMap\ndata:\n  mode: fast'],
])('leaves %s alone: %j', (path, text) => {
  expect(redactFile(text, path)).toBe(text);
});
