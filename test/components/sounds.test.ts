import { expect } from '@open-wc/testing';
import { startBoard } from './support/concentration.js';
import { PETS, startCards } from './support/flashcards.js';
import { startGame } from './support/game.js';
import { click, press, record, settle, textOf, until } from './support/page.js';
import { recordSounds, tone, useVoices, voice } from './support/sounds.js';

const LISTEN = `${PETS} mode="listen"`;
const NO_VOICE = 'This device has no voice of its own for this language: French.';

describe('a spelling test', () => {
  it('says the word only when asked, in a local voice of its region, and without its remark', async () => {
    const speech = useVoices([
      voice('en-US'),
      voice('fr-FR', { name: 'remote', localService: false }),
      voice('fr-CA'),
      voice('fr_FR'),
    ]);
    const game = await startCards('word-lang="fr" mode="listen" words="l’eau (f) - water\nle pain - bread"');
    expect([speech.spoken, game.state.prompt, game.text('card')]).to.eql([[], '', '']);
    await click(game.part('sound-button'));
    game.element.focus();
    await press('Enter');
    expect(speech.spoken).to.eql(['fr_FR: l’eau', 'fr_FR: l’eau']);
    game.element.answer('l’eau');
    game.element.next();
    await settle();
    expect([speech.speaking, speech.spoken.length, Boolean(game.part('sound-button'))]).to.eql([
      false,
      2,
      true,
    ]);
  });

  it('has a way on without hearing', async () => {
    useVoices([voice('fr')]);
    const game = await startCards('word-lang="fr" mode="listen" words="chien - dog\nou"');
    await click(game.part('hint-button'));
    expect([game.state.prompt, game.element.answer('chien')]).to.eql(['dog', 'right']);
    game.element.next();
    await settle();
    await click(game.part('hint-button'));
    expect(game.state.prompt).to.equal('Anagram: U O');
  });

  it('waits for voices that come late, and gives nothing away meanwhile', async () => {
    const speech = useVoices([]);
    const game = await startCards(LISTEN);
    expect([game.state.prompt, game.part('sound-button')]).to.eql(['', undefined]);
    speech.arrive(voice('fr-FR'));
    await settle();
    expect([game.state.prompt, Boolean(game.part('sound-button'))]).to.eql(['', true]);
  });

  for (const [name, voices] of [
    [
      'only voices that send the text away',
      [voice('fr-FR', { localService: false }), voice('en-GB'), voice('not a tag')],
    ],
    ['no voices', []],
    ['no speech at all', null],
  ])
    it(`says why, and shows the clue, with ${name}`, async () => {
      useVoices(voices);
      const game = await startCards(LISTEN);
      await until(() => game.state.prompt === 'dog', 'The clue did not show');
      await settle();
      expect([game.status, game.announcement, game.part('sound-button')]).to.eql([
        NO_VOICE,
        `${NO_VOICE} dog`,
        undefined,
      ]);
    });

  it('tries another voice after one fails, and then does without', async () => {
    const warnings = record(document, 'flashcards-warning', ({ detail }) => detail.code);
    const speech = useVoices([voice('fr-FR'), voice('fr-CA')]);
    const game = await startCards(LISTEN);
    for (const error of ['audio-busy', 'synthesis-failed', 'voice-unavailable']) {
      await press('Enter');
      speech.fail(error);
      await settle();
    }
    expect(speech.spoken).to.eql(['fr-FR: le chien', 'fr-FR: le chien', 'fr-CA: le chien']);
    expect([game.status, game.state.prompt, warnings]).to.eql([
      'The sound could not be played.',
      'dog',
      ['broken-sound', 'broken-sound'],
    ]);
  });

  it('plays a row’s own file, and uses the voice if that is broken', async () => {
    const [speech, played] = [useVoices([voice('fr')]), recordSounds()];
    const words = [
      { word: 'la', audio: tone() },
      { word: 'si', audio: 'data:audio/wav;base64,AAAA' },
    ];
    const warnings = record(document, 'flashcards-warning');
    const game = await startCards('word-lang="fr" mode="listen"', { words });
    expect(played).to.eql([]);
    await click(game.part('sound-button'));
    await until(() => played[0].duration || played[0].error, 'The file was not read');
    // A machine without a sound card may refuse to play what it has read.
    if (!played[0].error) expect(played[0].duration).to.be.closeTo(0.1, 0.01);
    game.element.answer('la');
    game.element.next();
    await settle();
    warnings.length = 0;
    await click(game.part('sound-button'));
    await until(() => warnings.length, 'The broken file was not noticed');
    await settle();
    await click(game.part('sound-button'));
    expect([played.length, speech.spoken]).to.eql([2, ['fr: si']]);
  });
});

it('a card’s sound is offered only where it does not give the answer away', async () => {
  useVoices([voice('fr')]);
  const game = await startCards(`${PETS} mode="type"`);
  expect(game.part('sound-button')).to.equal(undefined);
  game.element.answer('');
  await settle();
  expect(Boolean(game.part('sound-button'))).to.equal(true);
});

describe('in the word game', () => {
  it('speak gives a button that says the word, and without it there is none', async () => {
    const speech = useVoices([voice('fr')]);
    const { element } = await startGame('words="chien" word-lang="fr"');
    const button = () => element.shadowRoot.querySelector('[part=sound-button]');
    expect(button()).to.equal(null);
    element.speak = true;
    await settle();
    await click(button());
    expect(speech.spoken).to.eql(['fr: chien']);
  });
});

describe('in Concentration', () => {
  const start = () =>
    startBoard('speak word-lang="fr" face-up seed="a" pairs="l’eau (f) - water\nle pain - bread"');
  const texts = (board) => board.all('[part~=card]').map(textOf).sort();

  it('a card is heard when it is picked, and can be read instead', async () => {
    const speech = useVoices([voice('fr')]);
    const board = await start();
    const heard = board.all('[part~=card]:has(svg)');
    expect([texts(board), speech.spoken]).to.eql([['', '', 'bread', 'water'], []]);
    expect(heard.map(({ ariaLabel }) => ariaLabel).join()).to.match(/Sound 1.*Sound 2/);
    for (const card of heard) await click(card);
    expect(speech.spoken.map((text) => text.trim())).to.have.members(['fr: l’eau', 'fr: le pain']);
    await click(board.part('words-button'));
    expect(texts(board)).to.eql(['bread', 'le pain', 'l’eau (f)', 'water']);
  });

  it('a card that lies face down is heard as it is turned', async () => {
    const speech = useVoices([voice('fr')]);
    const board = await startBoard('speak word-lang="fr" seed="a" pairs="chien - dog, chat - cat"');
    if (board.element.state.phase === 'preview') await click(board.all('.pill')[0]);
    for (const card of board.all('[part~=card]')) await click(card);
    expect(speech.spoken).to.have.members(['fr: chien', 'fr: chat']);
  });

  it('with no voice, its word is shown', async () => {
    useVoices([voice('en')]);
    const board = await start();
    expect([texts(board), board.part('words-button')]).to.eql([
      ['bread', 'le pain', 'l’eau (f)', 'water'],
      undefined,
    ]);
  });
});
