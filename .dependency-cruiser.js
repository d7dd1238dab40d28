// Imports point inward, and never in a circle. `npm run lint` holds both, for types too.

/** From the inside out. A folder may import from itself and from the layers before its own. */
const LAYERS = [
  ['core', 'words'],
  ['coach', 'i18n', 'assets'],
  ['platform'],
  ['components'],
  ['entries', 'bundles', 'terminal', 'site'],
  ['maker'],
  ['report'],
];

const within = (folders) => `^src/(${folders.join('|')})/`;

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-missing-file', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/', pathNot: within(LAYERS.flat()) },
      to: {},
    },
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: 'inward-only',
      severity: 'error',
      from: { path: within(layer) },
      to: { path: within(LAYERS.slice(index + 1).flat()) },
    })),
    {
      name: 'pure-code-needs-no-lit',
      severity: 'error',
      from: { path: within(['core', 'words', 'coach', 'i18n']) },
      to: { path: 'node_modules/(lit|@lit)' },
    },
    {
      name: 'the-terminal-needs-no-browser',
      severity: 'error',
      from: { path: within(['terminal']) },
      to: { path: within(['platform', 'components', 'site']) },
    },
    {
      name: 'shared-code-knows-no-game',
      severity: 'error',
      from: { path: '^src/components/shared/' },
      to: { path: '^src/components/(?!shared/|instructions-dialog/|jordle-flashcards/practice)' },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
