/**
 * Runs in the page. Does `count` seeded random things to the game, and looks at its state after each.
 * Gives the first impossible state with the actions before it, and the phases that it saw.
 */
export async function monkey({ tag, seed, count, attributes }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  // The game's own randomness gets a stream of its own, since timing decides when it is drawn on.
  let dealt = seed;
  Math.random = () => (dealt = (dealt * 16807) % 2147483647) / 2147483647;
  const oneOf = (items, roll = random()) => items[Math.floor(roll * items.length)];
  const game = document.querySelector(tag);
  const root = game.shadowRoot;
  const isWordGame = tag === 'jordle-game';
  const places = [...document.querySelectorAll('section')];

  const press = (key) => {
    const target = root.activeElement ?? game;
    target.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }),
    );
    return key;
  };
  const click = (selector) => {
    const dialog =
      root.querySelector('instructions-dialog[open]')?.shadowRoot ?? root.querySelector('dialog');
    const control = oneOf([...(dialog ?? root).querySelectorAll(dialog ? 'button, [type=radio]' : selector)]);
    // These would open the system's own windows.
    if (!/Share|Copied|Export|Import/.test(control?.textContent)) control?.click();
    return control?.outerHTML.slice(0, 60);
  };
  const actions = {
    key: () =>
      press(oneOf([...'craneé1 ', 'Enter', 'Enter', 'Backspace', 'Escape', 'ArrowDown', 'Home', 'Dead'])),
    piece: () => click('[part~=key], button[part~=card], .tray button'),
    click: () => click('button:not([part~=key], [part~=card])'),
    play() {
      const move = oneOf(
        isWordGame ? ['crane', 'react', 'moist', 'sun', 'sea', 'tree', ''] : [1, 2, 3, 4, 5, 0, 99],
      );
      if (!isWordGame) game.pick(move);
      else game.guess(move).catch((error) => error.reason || reportError(error));
      return move;
    },
    set() {
      const [name, values] = oneOf(Object.entries(attributes));
      const value = oneOf([...values, null, null]);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
      return `${name}=${value}`;
    },
    call() {
      const name = oneOf(['play', 'restart', 'focus', isWordGame ? 'next' : 'quit']);
      game[name]();
      return name;
    },
    move() {
      const place = oneOf([...places, ...places, undefined]);
      if (place) place.append(game);
      else game.remove();
      return place?.id;
    },
  };
  const weights = { key: 12, piece: 12, play: 12, click: 3, set: 3, call: 1, move: 1 };
  const bag = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  const wordRules = ({ phase, rows, draft, answer }) => {
    const wins = rows.map(({ marks }) => /^g+$/.test(marks));
    return {
      'each row has a mark a letter': rows.every(({ guess, marks }) => [...guess].length === marks.length),
      'rows are of one length': new Set(rows.map(({ marks }) => marks.length)).size < 2,
      'no row follows a win': !wins.slice(0, -1).includes(true),
      'the rows fit the grid': rows.length <= game.maxGuesses,
      'the draft fits a row': !rows.length || [...draft].length <= rows[0].marks.length,
      'the answer shows only at the end': (answer !== undefined) === /won|lost/.test(phase),
      'a win has its row': phase !== 'won' || wins.at(-1),
      'a loss has used every try': phase !== 'lost' || (rows.length === game.maxGuesses && !wins.at(-1)),
      'a game in play has a try left': phase !== 'playing' || (rows.length < game.maxGuesses && !wins.at(-1)),
    };
  };
  const cardRules = ({ phase, cards, moves }) => {
    const matched = cards.filter((card) => card.matched);
    const open = cards.filter((card) => card.face && !card.matched);
    const isCleared = cards.every((card) => card.matched || card.free);
    return {
      'matches come in pairs, one a move at most': matched.length % 2 === 0 && matched.length <= 2 * moves,
      'matched cards are up': matched.every((card) => card.face),
      'two cards are open at most': phase === 'preview' || open.length <= 2,
      'a preview shows every card': phase !== 'preview' || cards.every((card) => card.face || card.free),
      'a win has cleared the board': phase !== 'won' || (cards.length && isCleared),
      'a game in play has cards left': phase !== 'playing' || !isCleared,
    };
  };

  const log = [];
  const phases = new Set();
  for (let step = 0; step < count; step++) {
    const name = oneOf(bag);
    log.push(`${step} ${name} ${actions[name]()}`);
    await game.updateComplete;
    // Lazy files, timers and frames get their turn now and then.
    if (step % 10 === 0) await scheduler.yield();
    if (step % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
    // On a busy machine the actions would outrun the lazy files, and few games would be played to their end.
    const giveUp = Date.now() + 2000;
    while (step % 10 === 0 && game.state.phase === 'loading' && Date.now() < giveUp) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    while (game.isUpdatePending) await game.updateComplete;
    const { state } = game;
    phases.add(state.phase);
    const rules = {
      ...(isWordGame ? wordRules : cardRules)(state),
      'the custom state is the phase': game.matches(`:state(${state.phase})`),
      'the box is never blank': root.querySelector('button'),
    };
    const broken = Object.keys(rules).find((rule) => !rules[rule]);
    if (broken) return { fault: { broken, state: JSON.stringify(state), after: log.slice(-12) } };
  }
  return { phases: [...phases] };
}
