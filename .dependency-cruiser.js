const TESTS = '(^|/)tests/|\\.test\\.ts$|^e2e/';

/** What each top-level folder may import, besides itself. */
const LAYERS = {
  app: ['server', 'content'],
  cli: ['server', 'oracle', 'content', 'compiler'],
  bench: ['server', 'oracle', 'content', 'compiler'],
  server: ['content', 'compiler'],
  oracle: ['content', 'compiler'],
  content: ['compiler'],
  compiler: [],
};
const FOLDERS = [...Object.keys(LAYERS), 'scripts'];

function forbid(name, comment, from, to) {
  const pathNot = [TESTS, ...(from.pathNot ?? [])];
  return { name, comment, severity: 'error', from: { ...from, pathNot }, to };
}

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = FOLDERS.filter((folder) => folder !== layer && !allowed.includes(folder));
  return forbid(
    `${layer}-imports`,
    'Imports run one way: app and cli, then server, then content, then compiler.',
    { path: `^${layer}/` },
    { path: `^(${others.join('|')})/` },
  );
});

export default {
  forbidden: [
    ...layerRules,
    forbid(
      'prisma-in-server-only',
      'Only server/ talks to the database. scripts/ writes its migrations, and bench/ fills it.',
      { pathNot: ['^(server|scripts|bench)/'] },
      { path: ['^server/db/', 'node_modules/(@prisma|@libsql|libsql|pg)/'] },
    ),
    forbid(
      'languages-apart',
      'What two languages share belongs to neither.',
      { path: '^compiler/languages/([^/]+)/' },
      { path: '^compiler/languages/[^/]+/', pathNot: '^compiler/languages/$1/' },
    ),
    forbid(
      'back-end-knows-no-language',
      "A language's habits are recorded in Core by its front end.",
      { path: '^compiler/(core|strategies|lir|x64)/' },
      { path: '^compiler/(languages|classes)/' },
    ),
    forbid(
      'classes-know-no-language',
      'The checker of classes serves every language that has them.',
      { path: '^compiler/classes/' },
      { path: '^compiler/languages/' },
    ),
    forbid(
      'pure-code-does-no-io',
      'Only the runner and the grammar loaders reach outside the process.',
      { path: '^(content|compiler)/', pathNot: ['^compiler/run/', '/grammar\\.ts$'] },
      { dependencyTypes: ['core'], pathNot: '^(node:)?(assert|buffer|path|util)(/|$)' },
    ),
    forbid(
      'no-cycles',
      'Only within compiler/ may modules be mutually recursive, as a checker is.',
      { pathNot: ['^compiler/'] },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'no-cycles-across-compiler-folders',
      'A cycle stays inside one folder of compiler/.',
      { path: '^(compiler/[^/]+/)' },
      { circular: true, pathNot: '^$1', viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid('source-imports-no-tests', 'Tests are not shipped.', {}, { path: TESTS }),
  ],
  options: {
    exclude: { path: '^compiler/dist/' },
    doNotFollow: { path: ['node_modules', '^server/db/generated/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
