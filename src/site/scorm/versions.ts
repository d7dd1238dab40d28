// All that differs between the two versions of SCORM while a package plays.
import { isoDuration } from '../../core/results/interactions.js';

export type VersionName = '1.2' | '2004';

export interface Standing {
  /** From 0 to 100. Undefined until a word has been played. */
  readonly score?: number;
  readonly isComplete: boolean;
  /** The LMS's own, from 0 to 100. */
  readonly passMark?: number;
}

export interface Version {
  /** The name of the LMS's object on a window. */
  readonly api: string;
  readonly methods: Readonly<Record<'start' | 'get' | 'set' | 'commit' | 'finish' | 'error', string>>;
  readonly fields: Readonly<Record<'status' | 'score' | 'mode' | 'credit' | 'exit' | 'time', string>> & {
    readonly passMark?: string;
  };
  /** An interaction's field for what the pupil gave, and for the clue. */
  readonly response: string;
  readonly description?: string;
  readonly wrong: string;
  /** The characters that `cmi.suspend_data` holds. */
  readonly room: number;
  /** The errors of a read that only say that there is no value. */
  readonly noValue: readonly string[];
  readonly answer: (text: string) => string;
  readonly duration: (milliseconds: number) => string;
  readonly report: (standing: Standing) => Record<string, string>;
}

/** One line within both versions' limits, which an LMS's report cannot take for markup or a formula. */
function plain(text: string): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/^(?=[=+@]|-(?![\p{L}\p{M}]*$))/u, "'");
  // Half a surrogate pair would stop Moodle from sending anything.
  return line.slice(0, 240).replace(/\p{Cs}/gu, '');
}

function clockTime(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), 9999 * 3600);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

function lessonStatus({ score = 0, isComplete, passMark }: Standing): string {
  if (!isComplete) return 'incomplete';
  if (passMark === undefined) return 'completed';
  return score >= passMark ? 'passed' : 'failed';
}

const scoreFields = (prefix: string, score?: number): Record<string, string> =>
  score === undefined
    ? {}
    : { [`${prefix}.min`]: '0', [`${prefix}.max`]: '100', [`${prefix}.raw`]: `${score}` };

export const VERSIONS: Readonly<Record<VersionName, Version>> = {
  '1.2': {
    api: 'API',
    methods: {
      start: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
      error: 'LMSGetLastError',
    },
    fields: {
      status: 'cmi.core.lesson_status',
      score: 'cmi.core.score.raw',
      mode: 'cmi.core.lesson_mode',
      credit: 'cmi.core.credit',
      exit: 'cmi.core.exit',
      time: 'cmi.core.session_time',
      passMark: 'cmi.student_data.mastery_score',
    },
    response: 'student_response',
    wrong: 'wrong',
    room: 4096,
    noValue: ['401'],
    answer: plain,
    duration: clockTime,
    report: (standing) => ({
      ...scoreFields('cmi.core.score', standing.score),
      'cmi.core.lesson_status': lessonStatus(standing),
    }),
  },
  '2004': {
    api: 'API_1484_11',
    methods: {
      start: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
      error: 'GetLastError',
    },
    fields: {
      status: 'cmi.completion_status',
      score: 'cmi.score.raw',
      mode: 'cmi.mode',
      credit: 'cmi.credit',
      exit: 'cmi.exit',
      time: 'cmi.session_time',
    },
    response: 'learner_response',
    description: 'description',
    wrong: 'incorrect',
    room: 64_000,
    noValue: ['402', '403'],
    // `[,]` starts another answer, and some LMSs split at any comma. A brace at the start opens an option.
    answer: (text) => plain(text).replaceAll(',', '\u201A').replace(/^\{/, "'{"),
    duration: isoDuration,
    // Here the LMS works out `cmi.success_status` itself, from the scaled score and its pass mark.
    report: ({ score, isComplete }) => ({
      ...scoreFields('cmi.score', score),
      ...(score !== undefined && { 'cmi.score.scaled': (score / 100).toFixed(4) }),
      'cmi.completion_status': isComplete ? 'completed' : 'incomplete',
    }),
  },
};
