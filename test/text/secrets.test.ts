import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSecretFile, privateDataIn, redact } from '../../src/text/secrets.js';

// Put together here, so that no scanner takes this file for a leak.
const random = 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8';

test.each(['.env', 'api/.env.production', 'prod.env', 'tls/server.KEY', '.ssh/id_rsa', '.npmrc', 'config/secrets.yml'])(
  '%s is a secret file',
  (path) => expect(isSecretFile(path)).toBe(true),
);

test.each(['.env.example', '.env.local.sample', 'src/env.ts', 'src/secrets.ts', 'id_rsa.pub', 'docs/credentials.md'])(
  '%s is not a secret file',
  (path) => expect(isSecretFile(path)).toBe(false),
);

test.each([
  [`use("${'ghp'}_${random}")`, 'use("[redacted]")'],
  [`const apiKey = '${random}';`, "const apiKey = '[redacted]';"],
  ['"password": "hunter2"', '"password": "[redacted]"'],
  ['DB_PASSWORD=swordfish make up', 'DB_PASSWORD=[redacted] make up'],
  ['  password: swordfish', '  password: [redacted]'],
  ['postgres://app:s3cr@t@db.internal/shop', 'postgres://app:[redacted]@db.internal/shop'],
  [`https://host/a?token=${random}&b=1`, 'https://host/a?token=[redacted]&b=1'],
  [`Authorization: Bearer ${random}`, 'Authorization: Bearer [redacted]'],
  ['Server=db;User Id=sa;Password=swordfish;Encrypt=true', 'Server=db;User Id=sa;Password=[redacted];Encrypt=true'],
  ['mysql -u root -pswordfish shop', 'mysql -u root -p[redacted] shop'],
  ['Ask <dev@shop.test>.', 'Ask <[email]>.'],
  ['see /srv/shop/src and /Users/dev/x or C:\\Users\\dev\\x', 'see ./src and ~/x or ~\\x'],
])('redacts %s', (text, expected) => {
  expect(redact(text, '/srv/shop')).toBe(expected);
  expect(privateDataIn(text, '/srv/shop')).toBeDefined();
});

test.each([
  'KEY = os.getenv("SECRET_KEY", "§")',
  'const secret = process.env.JWT_SECRET || "§";',
  "ENV.fetch('DB_PASSWORD') { '§' }",
  'url: ${DB_PASSWORD:-§}',
  '- name: DB_PASSWORD\n  value: §',
  '{"name": "DB_PASSWORD", "value": "§"}',
  '<property name="password" value="§"/>',
  "define('DB_PASSWORD', '§');",
  'ENV DB_PASSWORD §',
  'curl -u admin:§ https://example.com',
  'app --password § --verbose',
  "CREATE USER app WITH PASSWORD '§';",
  "CREATE USER app IDENTIFIED BY '§';",
  'source.setPassword("§");',
])('a chosen or a generated secret goes from %j', (shape) => {
  for (const secret of ['swordfish', random])
    expect(redact(shape.replace('§', secret))).toBe(shape.replace('§', '[redacted]'));
});

test.each([
  'Cookie: theme=dark; sessionid=§',
  'headers.set("X-Api-Key", "§")',
  'the token was § at the time',
  'signingKey(\n  "§")',
  '<key>ClientSecret</key>\n<string>§</string>',
  'set("§", header: "X-Auth-Token")',
])('a generated secret goes from %j', (shape) =>
  expect(redact(shape.replace('§', random))).toBe(shape.replace('§', '[redacted]')),
);

test('a password with a capital, a digit and a symbol goes from anywhere after its name', () => {
  expect(redact('new Credential("alerts", "Sword$Fish19")')).toBe('new Credential("alerts", "[redacted]")');
});

test('a quoted secret may hold spaces and brackets', () => {
  expect(redact('SECRET_KEY = "insecure-a9(x9$k q2)z#ab"')).toBe('SECRET_KEY = "[redacted]"');
});

test.each([
  'fields = ["password", "email"]',
  'The token check was mended in 79bfdaa65.',
  'getSecret("database")',
  'rsa.SignPKCS1v15(privateKey)',
  `persist-credentials: false\nuses: acme/setup@${'a1b2'.repeat(10)}`,
  'password: "Enter your password"',
  'token = base64Sha256Hash(value)',
  'git@github.com:shop/shop.git',
  'pnpm add pkg@1.2.3 logo@2x.png',
  'const token = getToken();',
  'password = request.form.password',
  'connect(password=password, token=token)',
  '  password: string;',
  'GET /home/feed and /api/users/1',
  '`/home/feed/latest` is cached',
  'The route `/home/offers/today` and GET /home/cart/items',
  '/home/orders/:id',
  'TOKEN: ${{ secrets.TOKEN }}',
  'postgres://app:${PASSWORD}@db/shop',
  '+@app.route',
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return;',
])('leaves %s alone', (text) => expect(redact(text, '/app')).toBe(text));

test('a private key goes, and the lines after it keep their numbers', () => {
  const key = `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${random}\nAbC=\n-----END RSA PRIVATE KEY-----\nnext`;
  expect(redact(key).split('\n').slice(1)).toEqual([
    '[redacted]',
    '[redacted]',
    '-----END RSA PRIVATE KEY-----',
    'next',
  ]);
});

test('any text keeps its number of lines', () => {
  const piece = fc.constantFrom('\n', ' ', '"', '=', ':', '@', 'password', random, '://', 'a.io', '/Users/', 'Bearer ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(redact(text).split('\n')).toHaveLength(text.split('\n').length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
