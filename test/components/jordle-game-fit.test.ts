import { expect } from '@open-wc/testing';
import {
  drawn,
  isInView,
  openInWindow,
  overlap,
  partsOutOfView,
  readingFaults,
  resizeWindow,
  SCREENS,
  smallTargets,
} from './support/fit.js';
import { GameHarness } from './support/game.js';
import { deepAll, until } from './support/page.js';

const [PHONE] = SCREENS;
const LANDSCAPE = [667, 320];
const PROJECTOR = [1920, 1080];
const LONG_CLUE =
  'The process by which green plants and some other organisms use sunlight to make their food from carbon dioxide and water';
const PICTURE = '/demo/icon.svg';

const boxOf = (element) => element.getBoundingClientRect();
const fontSizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const list = (word, clue) => `mode="list" words="${word}\t${clue}\n${word}\tAgain"`;

/** Each has attributes, a wrong guess and the answer. */
const GAMES = {
  'a daily with hints': ['mode="daily" words="crane" hints="2" heading="Gazette"', 'moist', 'crane'],
  '12 tries': ['answer="crane" max-guesses="12"', 'moist', 'crane'],
  '16 letters, 12 tries and a long clue': [
    `${list('characterization', LONG_CLUE)} max-guesses="12"`,
    'mwmwmwmwmwmwmwmw',
    'characterization',
  ],
  'a French phrase, with a picture and a logo': [
    `${list('crème brûlée glacé', PICTURE)} lang="fr" logo="${PICTURE}"`,
    'cremebruleeclage',
    'cremebruleeglace',
  ],
  'German, with a long heading': [
    `${list('Größenwahn', 'Selbstüberschätzung')} lang="de" hints="1" heading="Rechtschreibtraining für die siebte Klasse"`,
    'wahngrößen',
    'größenwahn',
  ],
  Arabic: [`${list('مستشفى', 'مكان لعلاج المرضى')} lang="ar"`, 'مستقبل', 'مستشفى'],
  Russian: [`${list('защищающийся', 'Тот, кто держит щит')} word-lang="ru"`, 'жшщжшщжшщжшщ', 'защищающийся'],
  'four rows of keys': [`${list('żółw', 'Powolny gad')} word-lang="pl"`, 'wółż', 'żółw'],
  'five rows of keys': [`${list('příliš', LONG_CLUE)} word-lang="cs"`, 'šilířp', 'příliš'],
  'a wide script': [
    `${list('பல்கலைக்கழகங்களில்', 'University')} word-lang="ta"`,
    'க'.repeat(12),
    'பல்கலைக்கழகங்களில்',
  ],
  'no keyboard': ['answer="crane" keyboard="none"', 'moist', 'crane'],
};

async function open(size, attributes, content = '') {
  const markup = `<jordle-game skip-welcome storage="none" ${attributes}>${content}</jordle-game>`;
  const game = new GameHarness(await openInWindow(size, markup));
  await until(() => game.state.phase === 'playing', 'The game did not load');
  const { lang } = game.element;
  await until(() => !lang || game.find('.root').lang === lang, 'The translation did not load');
  await drawn(game.element);
  return game;
}

async function finish(game, answer) {
  await game.element.guess(answer);
  await until(() => game.part('share-button'), 'The result did not show');
  await drawn(game.element);
}

/** All that is wrong with a game as it is drawn now. */
function faultsOf(game) {
  const { element, state } = game;
  const { scrollWidth, clientWidth } = element.ownerDocument.documentElement;
  const row = game.grid.tiles[state.rows.length - (state.phase === 'playing' ? 0 : 1)];
  const boxes = deepAll(element, '.bar, .failed, .caption, [part=clue], .lines, .board, .tray');
  const controls = deepAll(element, '.bar button, [part~=key], .finish .pill');
  return [
    ...readingFaults(element),
    ...partsOutOfView(element, 'clue', 'status', 'keyboard'),
    ...smallTargets(element),
    ...controls.filter((control) => !isInView(control)).map(({ outerHTML }) => `hidden: ${outerHTML}`),
    ...(row.every(isInView) ? [] : ['the row in play is hidden']),
    ...row
      .filter((tile) => Math.abs(boxOf(tile).width - boxOf(tile).height) > 1)
      .map(() => 'a tile is squashed'),
    ...boxes.flatMap((box, index) =>
      boxes
        .slice(index + 1)
        .filter((other) => overlap(box, other))
        .map((other) => `${box.className} covers ${other.className}`),
    ),
    ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : []),
  ];
}

/** The faults at every size, with and without `fill`. */
async function onEveryScreen(game, look = faultsOf) {
  const faults = [];
  for (const size of SCREENS) {
    // On a phone, `fill` changes little.
    for (const fill of size[0] > 1000 || size === PHONE ? [false, true] : [false]) {
      game.element.fill = fill;
      await resizeWindow(game.element, size);
      faults.push(...new Set(look(game).map((fault) => `${size.join('×')}${fill ? ' fill' : ''}: ${fault}`)));
    }
  }
  return faults;
}

describe('the word game is in view and readable on every screen, in play and finished', () => {
  for (const [name, [attributes, wrong, answer]] of Object.entries(GAMES)) {
    it(`with ${name}`, async () => {
      const game = await open(PHONE, attributes);
      for (let row = 1; row < game.element.maxGuesses; row++) await game.element.guess(wrong);
      expect(await onEveryScreen(game)).to.eql([]);
      await finish(game, answer);
      expect(await onEveryScreen(game)).to.eql([]);
    });
  }
});

it('the dialogs are readable on every screen', async () => {
  const game = await open(PHONE, 'mode="daily" words="crane" date="2026-03-20" lang="de" word-lang="en"');
  await game.element.guess('moist');
  await finish(game, 'crane');
  for (const name of ['instructions', 'statistics', 'settings', 'archive']) {
    const dialog = () => deepAll(game.element, 'dialog[open]')[0];
    game.part(`${name}-button`).click();
    await until(dialog, `The ${name} did not open`);
    const look = () => [...readingFaults(game.element), ...(isInView(dialog()) ? [] : ['out of view'])];
    expect(await onEveryScreen(game, look), name).to.eql([]);
    dialog().querySelector('button').click();
    await until(() => !dialog(), `The ${name} did not close`);
    await drawn(game.element);
  }
});

it('each welcome screen is whole on every screen', async () => {
  const tags = ['jordle-game', 'concentration-board'];
  const first = await openInWindow(PHONE, tags.map((tag) => `<${tag}></${tag}>`).join(''));
  for (const element of [first, first.nextElementSibling]) {
    first.hidden = element !== first;
    for (const heading of [undefined, 'Rechtschreibtraining für die siebte Klasse']) {
      Object.assign(element, { heading, logo: heading && PICTURE });
      const look = () => [
        ...readingFaults(element),
        ...smallTargets(element),
        ...partsOutOfView(element, 'play-button', 'instructions-button'),
      ];
      expect(await onEveryScreen({ element }, look), element.localName).to.eql([]);
    }
  }
});

describe('in landscape', () => {
  it('the whole grid is beside the keys', async () => {
    const game = await open(LANDSCAPE, 'answer="crane"');
    for (const size of [LANDSCAPE, [844, 340]]) {
      await resizeWindow(game.element, size);
      expect(game.grid.tiles.flat().every(isInView)).to.equal(true);
      expect(boxOf(game.part('grid')).right).to.be.at.most(boxOf(game.part('keyboard')).left);
      expect(boxOf(game.grid.tiles[0][0]).height).to.be.above(36);
    }
  });

  it('a long clue is whole', async () => {
    const game = await open(LANDSCAPE, list('photosynthesis', LONG_CLUE));
    for (const size of [LANDSCAPE, PHONE]) {
      await resizeWindow(game.element, size);
      expect(game.part('clue').scrollHeight).to.be.at.most(game.part('clue').clientHeight + 1);
    }
  });
});

it('the box for a failure or a notice hides no play', async () => {
  const game = await open(PHONE, 'mode="daily" words="crane" lang="de" word-lang="en"');
  const banner = game.element.ownerDocument.createElement('div');
  banner.className = 'failed';
  banner.innerHTML = `<p>Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.</p>
    <button class="pill">Erneut versuchen</button>`;
  game.find('.bar').after(banner);
  expect(await onEveryScreen(game)).to.eql([]);
});

describe('a grid that scrolls', () => {
  const LOW = [320, 360];

  it('follows each guess, and a key brings the player back from looking up', async () => {
    const game = await open(LOW, 'answer="crane" max-guesses="12"');
    for (let row = 0; row < 11; row++) {
      await game.element.guess('moist');
      await drawn(game.element);
      expect([row, row + 1].map((index) => game.grid.tiles[index].every(isInView))).to.eql([true, true]);
    }
    game.find('.board').scrollTop = 0;
    game.element.requestUpdate();
    await drawn(game.element);
    expect([0, 11].map((index) => isInView(game.grid.tiles[index][0]))).to.eql([true, false]);
    game.key('a').click();
    await drawn(game.element);
    expect(isInView(game.grid.tiles[11][0])).to.equal(true);
  });
});

describe('a phrase', () => {
  /** The letters on each line of the first row. */
  const linesOf = (game) =>
    Object.values(Object.groupBy(game.grid.tiles[0], (tile) => `at ${Math.round(boxOf(tile).top)}`)).map(
      (tiles) => tiles.map(({ textContent }) => textContent.trim()).join(''),
    );

  it('wraps at a gap on a phone, and not where it has room', async () => {
    const game = await open(PHONE, 'answer="national monument"');
    await game.element.guess('nationalmovement');
    await drawn(game.element);
    expect(linesOf(game)).to.eql(['NATIONAL', 'MOVEMENT']);
    expect(boxOf(game.grid.tiles[0][0]).width).to.be.at.least(24);
    await resizeWindow(game.element, [844, 340]);
    expect(linesOf(game)).to.eql(['NATIONALMOVEMENT']);
  });

  it('leaves nothing of its layout to the next word', async () => {
    const game = await open(PHONE, 'answer="national monument"');
    game.element.answer = 'crane';
    await game.element.guess('moist');
    await drawn(game.element);
    expect(linesOf(game)).to.eql(['MOIST']);
    expect(boxOf(game.grid.tiles[0][0]).width).to.be.above(44);
  });
});

describe('fill', () => {
  it('makes the clue and the tiles large on a projector', async () => {
    const game = await open(PROJECTOR, `fill ${list('otter', 'It swims')}`);
    expect(boxOf(game.find('.frame'))).to.include({ width: 1920, height: 1080 });
    expect(boxOf(game.grid.tiles[0][0]).height).to.be.above(110);
    expect(fontSizeOf(game.part('clue'))).to.be.above(48);
    expect(fontSizeOf(game.key('q'))).to.be.above(32);
  });

  for (const tag of ['jordle-game', 'concentration-board']) {
    it(`gives <${tag}> its box, or else the window`, async () => {
      const box = await openInWindow([1280, 720], `<div><${tag} fill skip-welcome></${tag}></div>`);
      const element = box.firstElementChild;
      const frame = element.shadowRoot.querySelector('.frame');
      for (const [outer, own, expected] of [
        ['', '', [1280, 720]],
        ['', 'width: 600px; height: 400px', [600, 400]],
        ['height: 700px', 'height: 50%', [1280, 350]],
        ['display: flex; flex-direction: column; height: 500px', 'flex: 1; min-height: 0', [1280, 500]],
        ['', '--jordle-height: 450px', [1280, 450]],
        ['height: 700px; overflow: hidden', 'height: 900px', [1280, 900]],
      ]) {
        box.style.cssText = outer;
        element.style.cssText = own;
        expect([boxOf(frame).width, boxOf(frame).height], `${outer} / ${own}`).to.eql(expected);
      }
      expect(fontSizeOf(frame)).to.be.above(20);
    });

    it(`leaves <${tag}> the usual text on a phone`, async () => {
      const element = await openInWindow(PHONE, `<${tag} fill></${tag}>`);
      expect(fontSizeOf(element.shadowRoot.querySelector('.frame'))).to.equal(16);
    });
  }
});

it('a tap on the grid brings a game with no welcome into view', async () => {
  const markup = '<div style="padding: 300px 0 900px"><jordle-game skip-welcome></jordle-game></div>';
  const box = await openInWindow([390, 720], markup);
  const element = box.firstElementChild;
  await drawn(box);
  expect(isInView(element)).to.equal(false);
  element.shadowRoot.querySelector('jordle-grid').click();
  await drawn(box);
  expect(isInView(element)).to.equal(true);
});

describe('Play', () => {
  for (const tag of ['jordle-game', 'concentration-board']) {
    it(`brings <${tag}> into view, which play() and skip-welcome do not`, async () => {
      const markup = `<div style="padding: 300px 0 900px"><${tag} skip-welcome></${tag}></div>`;
      const box = await openInWindow([390, 720], markup);
      const view = box.ownerDocument.defaultView;
      const another = async () => {
        box.innerHTML = `<${tag}></${tag}>`;
        view.scrollTo(0, 0);
        await drawn(box);
        return box.firstElementChild;
      };
      expect(view.scrollY).to.equal(0);
      (await another()).play();
      await drawn(box);
      expect(view.scrollY).to.equal(0);
      for (const size of [
        [390, 720],
        [1366, 650],
      ]) {
        await resizeWindow(box, size);
        const element = await another();
        expect(isInView(element)).to.equal(false);
        element.shadowRoot.querySelector('[part=play-button]').click();
        await drawn(box);
        expect(isInView(element)).to.equal(true);
      }
    });
  }
});

it('the summary of 20 words shows them all at 360 by 640', async () => {
  const words =
    'apple banana cherry grape lemon mango melon olive peach pear plum berry orange papaya guava lychee quince raisin tomato walnut'.split(
      ' ',
    );
  const game = await open([360, 640], `mode="list" max-guesses="1" words="${words.join('\n')}"`);
  for (const [index, word] of words.entries()) {
    await game.element.guess(index % 2 ? word : 'x'.repeat(word.length));
    game.element.next();
  }
  await until(() => game.find('.results'), 'The summary did not show');
  await drawn(game.element);
  expect(deepAll(game.element, '.results li').filter(isInView)).to.have.length(20);
  expect(await onEveryScreen(game)).to.eql([]);
});

it('the summary of 8 words shows them all, and its buttons, at 667 by 320', async () => {
  const words = 'pomme banane cerise raisin citron mangue melon olive'.split(' ');
  const game = await open([667, 320], `mode="list" lang="fr" max-guesses="1" words="${words.join('\n')}"`);
  for (const [index, word] of words.entries()) {
    await game.element.guess(index % 2 ? word : 'x'.repeat(word.length));
    game.element.next();
  }
  await until(() => game.find('.results'), 'The summary did not show');
  await drawn(game.element);
  expect(deepAll(game.element, '.results li, .finish button').filter(isInView)).to.have.length(13);
});

describe('the measure', () => {
  it('finds small text, broken and cut words, small targets and what is out of view', async () => {
    const box = await openInWindow(
      PHONE,
      `<div><p style="font-size: 11px">tiny</p><p style="width: 2em; overflow-wrap: anywhere">broken</p>
      <p style="width: 1em; overflow: hidden">clipped</p><p style="width: 1em; overflow: auto">scrolled</p>
      <button style="width: 20px; height: 30px; padding: 0; font-size: 12px">x</button>
      <p part="far" style="margin-top: 600px">far</p></div>`,
    );
    expect(readingFaults(box)).to.eql(['"tiny" is 11 px', '"broken" is broken', '"clipped" is cut off']);
    expect(smallTargets(box)).to.eql(['x is 20.0 by 30.0 px']);
    expect(partsOutOfView(box, 'far')).to.eql(['far far']);
    expect([box.firstElementChild, box.lastElementChild].map(isInView)).to.eql([true, false]);
  });
});
