#!/usr/bin/env node
import { runCommand } from '../command.js';
import { readArguments } from '../concentration/arguments.js';
import { GraphicConcentration } from '../concentration/graphic-game.js';
import { selfTest } from '../concentration/self-test.js';
import { TextConcentration } from '../concentration/text-game.js';

await runCommand({
  name: 'multi-concentration',
  usage: `Usage: multi-concentration -t|-g SIZE [--preview SECONDS] [--seed TEXT] [--no-open]
       multi-concentration -TEST_MODE`,
  help: `Memorize a grid of letters, then find the pairs. SIZE is 2 to 7.

  -t                  play here, as text
  -g                  play in a browser, served on a free loopback port
  --preview SECONDS   time to memorize (default 10)
  --seed TEXT         the same seed and size give the same board
  --no-open           with -g, print the address and open no browser
  -TEST_MODE          check this installed copy

  --help, --version`,
  async run(args, signal) {
    const request = readArguments(args);
    if (request.mode === 'test') return (await selfTest()) ? 0 : 1;
    const Game = request.mode === 'text' ? TextConcentration : GraphicConcentration;
    await new Game(request.size, { ...request, signal }).play();
    return 0;
  },
});
