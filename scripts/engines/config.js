// Web Test Runner's settings for the engine that JORDLE_ENGINE names.
import shared from '../../web-test-runner.config.js';
import { firefoxLauncher } from './firefox.js';
import { webkitLauncher } from './webkit.js';

const launchers = { firefox: firefoxLauncher, webkit: webkitLauncher };

export default {
  ...shared,
  browsers: [launchers[process.env.JORDLE_ENGINE]()],
  // These drivers take longer over each key, and the largest board needs some 200.
  testFramework: { config: { timeout: 60_000 } },
  // A first start, with a new profile and no font cache, is slow on a busy machine.
  browserStartTimeout: 180_000,
  testsStartTimeout: 60_000,
};
