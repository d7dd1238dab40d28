import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { describe, test } from 'node:test';
import { Scorm12API, Scorm2004API } from 'scorm-again';
import { Attempt } from '../../src/site/scorm/attempt.js';
import { findApi } from '../../src/site/scorm/find-api.js';
import { Lms } from '../../src/site/scorm/lms.js';
import { readSuspended, writeSuspended } from '../../src/site/scorm/suspend-data.js';
import { VERSIONS } from '../../src/site/scorm/versions.js';

const noise = (length) => randomBytes(length).toString('base64');

/** `marks` has a 1 for each word that is right. */
const resultOf = (marks, { words = ['ox', 'cat', 'hen', 'pig'], ...more } = {}) => ({
  ...{ game: 'crossword' as const, heading: '', completed: true, milliseconds: 0, total: words.length },
  score: marks.replaceAll('0', '').length,
  items: words.slice(0, marks.length).map((word, place) => {
    const correct = marks[place] === '1';
    return { word, clue: word, correct, attempts: 1, hints: 0, wrong: correct ? [] : [`${word}x`] };
  }),
  ...more,
});

for (const [name, Api] of [
  ['1.2', Scorm12API],
  ['2004', Scorm2004API],
] as const) {
  const version = VERSIONS[name];
  const isOld = name === '1.2';

  function visit(cmi = {}, { games = [], change = undefined } = {}) {
    const api = new Api({ logLevel: 5 });
    api.loadFromJSON({ cmi });
    const refused = [];
    const set = api[version.methods.set].bind(api);
    api[version.methods.set] = (field, value) => {
      const answer = set(field, value);
      if (answer !== 'true') refused.push([field, value]);
      return answer;
    };
    change?.(api);
    const attempt = new Attempt(new Lms(api, version), ['crossword', ...games]);
    const play = (result, deck = undefined) => {
      attempt.add(result, deck);
      attempt.send(3_725_500);
      attempt.commit();
      assert.deepEqual(refused, []);
      const { cmi } = JSON.parse(JSON.stringify(api.renderCMIToJSONObject()));
      const core = cmi.core ?? cmi;
      return {
        cmi,
        standing: [core.score.raw, core.lesson_status ?? core.completion_status],
        time: core.session_time,
        responses: Object.values(cmi.interactions).map((each) => each[version.response]),
      };
    };
    return { attempt, play };
  }
  const withCore = (core) => (isOld ? { core } : core);

  describe(`SCORM ${name}`, () => {
    test('a worse attempt changes nothing, on this device or the next, and a better one does', () => {
      const first = visit();
      assert.deepEqual(first.play(resultOf('1', { completed: false })).standing, ['25', 'incomplete']);
      const good = first.play(resultOf('1110'));
      assert.deepEqual(good.standing, ['75', 'completed']);
      assert.match(good.time, isOld ? /^01:02:06$/ : /^PT(3725\.5|1H2M5\.5)S$/);
      const { suspend_data, interactions } = good.cmi;
      const next = visit({ suspend_data, interactions });
      const worse = next.play(resultOf('00', { completed: false }));
      assert.deepEqual([worse.standing, worse.responses], [good.standing, ['ox', 'cat', 'hen', 'pigx']]);
      const better = next.play(resultOf('1111'));
      assert.deepEqual([better.standing[0], better.responses], ['100', ['ox', 'cat', 'hen', 'pig']]);
      assert.equal(visit({ suspend_data }).play(resultOf('1000')).responses.length, 4);
    });

    test('the LMS’s score stands when the saved data is damaged', () => {
      const { play } = visit({ ...withCore({ score: { raw: '80' } }), suspend_data: 's1-damaged' });
      assert.deepEqual(play(resultOf('1000')).standing, ['80', 'completed']);
    });

    test('each game of a set counts equally, and all must be finished', () => {
      const { play } = visit({}, { games: ['jordle'] });
      assert.deepEqual(play(resultOf('1110')).standing, ['37.5', 'incomplete']);
      assert.deepEqual(play(resultOf('1', { game: 'jordle', words: ['ox'] })).standing, [
        '87.5',
        'completed',
      ]);
    });

    test('lessons add up to their list, and one of a single mistake is not full marks', () => {
      const lesson = (marks, ...words) => resultOf(marks, { words });
      const first = visit().play(lesson('10', 'ox', 'cat'), { size: 4, unseen: 2 });
      assert.deepEqual(first.standing, ['25', 'incomplete']);
      const { play } = visit({ suspend_data: first.cmi.suspend_data, interactions: first.cmi.interactions });
      assert.deepEqual(play(lesson('1', 'cat'), { size: 4, unseen: 2 }).standing, ['50', 'incomplete']);
      const last = play(lesson('010', 'ox', 'hen', 'pig'), { size: 4, unseen: 0 });
      assert.deepEqual(
        [last.standing, last.responses],
        [
          ['75', 'completed'],
          ['ox', 'cat', 'hen', 'pigx'],
        ],
      );
    });

    test('any word is taken, as one answer that is no markup and no formula', () => {
      const words = [
        'été',
        'كتاب',
        'a, b',
        'a[,]b',
        '{lang=x',
        '<i>\nx',
        '=1+1',
        '-ing',
        'e.g. [.] 1:2',
        `a${'😀'.repeat(200)}`,
      ];
      const { responses } = visit().play(resultOf('1'.repeat(words.length), { words }));
      assert.deepEqual(responses, [
        ...['été', 'كتاب', ...(isOld ? ['a, b', 'a[,]b', '{lang=x'] : ['a‚ b', 'a[‚]b', "'{lang=x"])],
        ...['‹i› x', "'=1+1", '-ing', 'e.g. [.] 1:2', `a${'😀'.repeat(119)}`],
      ]);
    });

    test('a word that was only revealed clears its earlier response', () => {
      const { play } = visit();
      const result = resultOf('0');
      play(result);
      assert.deepEqual(play({ ...result, items: [{ ...result.items[0], wrong: [] }] }).responses, ['']);
    });

    test('nothing is sent in a review, in a preview or without credit', () => {
      const mode = isOld ? 'lesson_mode' : 'mode';
      for (const core of [{ [mode]: 'review' }, { [mode]: 'browse' }, { credit: 'no-credit' }]) {
        const { attempt, play } = visit(withCore(core));
        const { standing, responses } = play(resultOf('1111'));
        assert.deepEqual([attempt.notice, standing[0], responses], ['gradebookReview', '', []]);
      }
    });

    test('work that cannot be read is not overwritten', () => {
      const change = (api) => (api[version.methods.get] = () => assert.fail());
      const { attempt, play } = visit({ suspend_data: 'kept' }, { change });
      assert.deepEqual(
        [play(resultOf('1111')).cmi.suspend_data, attempt.notice],
        ['kept', 'gradebookFailed'],
      );
    });

    test('a failed commit is told until one works', () => {
      let answer = false;
      const { attempt, play } = visit({}, { change: (api) => (api[version.methods.commit] = () => answer) });
      play(resultOf('1111'));
      assert.equal(attempt.notice, 'gradebookFailed');
      answer = true;
      attempt.commit();
      assert.equal(attempt.notice, undefined);
    });

    test('a game too big to save is told, and the score is kept', () => {
      const { attempt, play } = visit();
      attempt.records.set('big', noise(version.room));
      const { suspend_data } = play(resultOf('1111')).cmi;
      assert.ok(suspend_data.length <= version.room);
      assert.deepEqual(
        [attempt.notice, readSuspended(suspend_data).best.crossword.share],
        ['gradebookFull', 1],
      );
    });

    if (isOld)
      test('the LMS’s pass mark decides between passed and failed', () => {
        const { play } = visit({ student_data: { mastery_score: '75' } });
        assert.equal(play(resultOf('1100')).standing[1], 'failed');
        assert.equal(play(resultOf('1110')).standing[1], 'passed');
      });
  });
}

test('where not all fits, the games played last are kept', () => {
  const records = ['a', 'b', 'c'].map((key) => [key, noise(1200)] as const);
  const { text } = writeSuspended({ best: {}, known: [], ids: ['x'], records }, 4096);
  assert.deepEqual(readSuspended(text), { best: {}, known: [], ids: ['x'], records: records.slice(1) });
});

test('what the first version saved is still read', () => {
  assert.deepEqual(
    readSuspended(
      's1-q1ZKSi0uUbKqVsrKL0rJSQWxijMSi4AMAz1THaXMYuf83IKc1BKgQElRaWptrY5Sdl5-eZ6SVXQsUDqlGMiA6tVNVAIKFaUmA3kg4Wil7NRKJR2lwytLDq9Uio2tBQA',
    ),
    {
      best: { jordle: { share: 0.5, isComplete: true } },
      known: [],
      ids: ['jordle-a'],
      records: [['key', 'été']],
    },
  );
});

test('the API is found past another origin and through an opener, and a ring of openers ends', () => {
  const API = {};
  const top = (more) => {
    const frame = { parent: null, opener: null, ...more };
    return Object.assign(frame, { parent: frame });
  };
  const foreign = Object.defineProperty({ parent: top({ API }), opener: null }, 'API', {
    get: () => assert.fail(),
  });
  assert.equal(findApi({ parent: top({ opener: foreign }), opener: null }, 'API'), API);
  const ring = top({});
  ring.opener = top({ opener: ring });
  assert.equal(findApi(ring, 'API'), undefined);
});
