import 'jordle/jordle-game.js';
