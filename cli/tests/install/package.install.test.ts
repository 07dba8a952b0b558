/** What somebody gets who installs the package and has no checkout. */
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Browser } from '@/bench/live/browser';
import { Reviewer } from '@/bench/live/reviewer';
import { variantSchema } from '@/content/presentation';
import manifest from '@/package.json';
import { PACKAGE_ROOT } from '@/server/installation';
import { RUNS_NATIVELY } from '../specimen';
import { Installation } from './installation';

const CHECKOUT_URL = pathToFileURL(PACKAGE_ROOT).href;
/** From git, npm installs every development tool and builds HEAD. */
const INSTALL_MS = 30 * 60_000;
const SOURCES = process.env.INSTALL_FROM_GIT ? ['the tarball', 'git'] : ['the tarball'];

const PROGRAMS = {
  rust: 'fn id<T>(x: T) -> T { x } fn main() { println!("{}", id(42)); }',
  java: 'class Main { public static void main(String[] args) { System.out.println(42); } }',
  haskell: 'main :: IO ()\nmain = print (42 :: Int)\n',
  csharp: 'class Program { static void Main() { System.Console.WriteLine(42); } }',
} as const;

describe.for(SOURCES)('installed from %s', (source) => {
  const installation = new Installation();
  const { folder, root, server } = installation;
  const browser = new Browser(server);
  const { api } = browser;

  beforeAll(async () => {
    await installation.install(
      source === 'git' ? `git+${CHECKOUT_URL}` : await installation.pack(),
    );
    await server.start();
    await browser.signIn();
  }, INSTALL_MS);

  afterAll(async () => {
    browser.close();
    await installation.remove();
  });

  const filesIn = (path: string) =>
    readdirSync(join(root, path), { recursive: true, encoding: 'utf8' })
      .map((name) => join(path, name))
      .filter((name) => statSync(join(root, name)).isFile());

  async function rightAnswerTo(id: string) {
    const { variant } = await server.withDatabase((db) =>
      db.attempt.findUniqueOrThrow({ where: { id }, select: { variant: true } }),
    );
    return variantSchema.parse(JSON.parse(variant.body)).answer;
  }

  test('it holds no sources, tests, maps, caches or data', () => {
    const unwanted =
      /\.(tsx?|map|db|nft\.json)$|(^|\/)(tests|secret|\.env.*)(\/|$)|^data\/|^dist\/bench|^\.next\/(cache|dev|trace)/;
    expect(filesIn('.')).toContain('dist/cli.js');
    expect(filesIn('.').filter((name) => unwanted.test(name))).toEqual([]);
  });

  test('no dependency has an install script, which npm may refuse to run', () => {
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
    expect(packages).toHaveProperty('node_modules/next');
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);
  });

  test('the pages load only declared packages, and nothing from where they were built', () => {
    const scripts = filesIn('.next/server').filter((name) => name.endsWith('.js'));
    const code = scripts.map((name) => readFileSync(join(root, name), 'utf8')).join('\n');
    const externals = code.matchAll(/exports=(?:require|import)\("((?:@[^/]+\/)?[^./"][^/"]*)/g);
    const packages = new Set(Array.from(externals, ([, name]) => name));

    expect(packages).toContain('next');
    const isUndeclared = (name: string) => !isBuiltin(name) && !(name in manifest.dependencies);
    expect([...packages].filter(isUndeclared)).toEqual([]);
    // That is what webpack puts in place of `import.meta.url`.
    expect(code.match(/file:\/\/\/[^"]+\.[jt]sx?"/g)).toBeNull();
  });

  test('a user who is not root keeps the data beside node_modules', () => {
    expect(statSync(join(folder, 'data', 'specimen.db')).uid).not.toBe(0);
  });

  test('a learner takes a whole quiz', async () => {
    const { attemptId } = await api.quizzes.start.mutate({ requestId: randomUUID() });
    const quizId = (await api.attempts.get.query({ id: attemptId })).quiz?.id ?? '';
    expect((await browser.open(`/questions/${attemptId}`)).text).toContain('Submit');

    for (let position = 1; position <= 10; position++) {
      const { attemptId: id } = await api.quizzes.open.mutate({ id: quizId, position });
      await api.attempts.submit.mutate({ id, text: await rightAnswerTo(id) });
    }
    expect(await api.quizzes.get.query({ id: quizId })).toMatchObject({ length: 10, points: 10 });
  });

  test('a lesson comes with its scripts, styles and fonts', async () => {
    const page = (await browser.open('/lessons/erasure')).text;
    expect(page).toContain('checkcast');

    const linked = new Set(page.match(/\/_next\/static\/[^"\\]+\.(js|css)\b|\/icon\.svg/g));
    const texts = await Promise.all([...linked].map(async (url) => (await browser.open(url)).text));
    const fonts = new Set(texts.join().match(/\/_next\/static\/media\/[^)"]+\.woff2/g));
    expect(fonts.size).toBeGreaterThan(0);
    await Promise.all([...fonts].map((url) => browser.open(url)));
  });

  test('a card of the library is reviewed', async () => {
    const reviewer = new Reviewer(browser);
    expect(await reviewer.send(await reviewer.rate())).toBe('recorded');
  });

  test.for(Object.keys(PROGRAMS))('the playground runs %s', async (language) => {
    const order = { language, source: PROGRAMS[language], strategy: 'mono' } as const;
    expect(await api.playground.trial.mutate(order)).toMatchObject({
      run: { engine: RUNS_NATIVELY ? 'native' : 'interpreter', stdout: '42\n' },
    });
  });

  test('the server reads the Anki package that the command writes', async () => {
    await installation.specimen('cards', 'export', '--tag', 'erasure', '-o', 'erasure.apkg');
    const body = new FormData();
    body.set('file', new File([readFileSync(join(folder, 'erasure.apkg'))], 'erasure.apkg'));
    const headers = { origin: server.origin, cookie: browser.cookie };
    const url = `${server.origin}/api/trpc/transfer.import`;
    const { result } = await (await fetch(url, { method: 'POST', headers, body })).json();
    expect(result.data.counts.library).toBeGreaterThan(0);
  });

  test('run runs a program', async () => {
    writeFileSync(join(folder, 'main.rs'), PROGRAMS.rust);
    expect(await installation.specimen('run', 'main.rs')).toBe('42\n');
  });

  test('set writes a PDF with its fonts', async () => {
    const set = ['--types', 'mono-instances', '--forms', '1', '--format', 'pdf'];
    await installation.specimen('set', ...set, '-o', 'set.pdf');
    expect(readFileSync(join(folder, 'set.pdf'), 'latin1')).toMatch(/^%PDF.*DejaVuSansMono/s);
  });

  test('a backup of the running server is restored elsewhere', async () => {
    await installation.specimen('backup', 'backup.tar.gz');
    await installation.specimen('restore', 'backup.tar.gz', '--data', 'restored');
    expect(readFileSync(join(folder, 'restored', 'secret'), 'utf8').trim()).toBe(server.secret);
  });
});
