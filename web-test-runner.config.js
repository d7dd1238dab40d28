import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { touchPlugin } from './scripts/engines/touch.js';
import { chromeArguments, findChrome } from './scripts/lib/browsers.js';
import { countBrowserTests } from './scripts/lib/tally.js';

/** Coverage counts only scripts from the configured host, which browsers spell in full. The server listens by now. */
const nameHostForCoverage = { start: ({ config }) => void (config.hostname = '127.0.0.1') };

export default {
  files: 'test/components/**/*.test.ts',
  // `localhost` and `127.0.0.1` both make the runner listen on every interface; this spelling does not.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real keys go to the tab in front.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: findChrome(), args: chromeArguments } })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), touchPlugin],
  reporters: [defaultReporter({ reportTestProgress: false }), countBrowserTests, nameHostForCoverage],
  coverage: Boolean(process.env.JORDLE_COVERAGE),
  coverageConfig: {
    include: ['src/**'],
    reportDir: `coverage/browser-${process.pid}`,
    reporters: ['lcovonly'],
  },
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 300_000,
  // Tests of bad settings cause these on purpose.
  filterBrowserLogs: ({ args }) => !/^<(jordle-|concentration-board)/.test(String(args[0])),
};
