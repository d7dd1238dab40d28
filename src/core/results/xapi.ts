import { type Interaction, interactionsOf, isoDuration } from './interactions.js';
import type { Result } from './result.js';

/** An xAPI agent. It has exactly one of the four identifiers. */
export type XapiActor = { readonly objectType?: 'Agent'; readonly name?: string } & (
  | { readonly mbox: string }
  | { readonly mbox_sha1sum: string }
  | { readonly openid: string }
  | { readonly account: { readonly homePage: string; readonly name: string } }
);

export interface XapiOptions {
  readonly actor: XapiActor;
  /** An absolute address that names the puzzle. */
  readonly activityId: string;
}

type LanguageMap = Readonly<Record<string, string>>;

interface Activity {
  readonly objectType: 'Activity';
  readonly id: string;
  readonly definition?: {
    readonly type: string;
    readonly name?: LanguageMap;
    readonly description?: LanguageMap;
    readonly interactionType?: 'fill-in';
    readonly correctResponsesPattern?: readonly string[];
  };
}

/** An xAPI 1.0.3 statement. The record store adds its `id` and `timestamp`. */
export interface XapiStatement {
  readonly actor: XapiActor;
  readonly verb: { readonly id: string; readonly display: LanguageMap };
  readonly object: Activity;
  readonly result: {
    readonly success?: boolean;
    readonly response?: string;
    readonly completion?: boolean;
    readonly duration?: string;
    readonly score?: Readonly<Record<'raw' | 'min' | 'max' | 'scaled', number>>;
    readonly extensions?: Readonly<Record<string, number | readonly string[]>>;
  };
  readonly context?: { readonly contextActivities: { readonly parent: readonly Activity[] } };
}

const ADL = 'http://adlnet.gov/expapi';

const verb = (name: string): XapiStatement['verb'] => ({ id: `${ADL}/verbs/${name}`, display: { en: name } });

/** A result does not say which language its texts are in. */
const inAnyLanguage = (text: string): LanguageMap => ({ und: text });

/** In a fill-in, `[,]` would start another answer, and a brace at the start an option such as `{lang=fr}`. */
const asOneAnswer = (text: string): string => text.replaceAll('[,]', '[, ]').replace(/^\{/, ' {');

function answered(interaction: Interaction, { actor, activityId }: XapiOptions): XapiStatement {
  const { id, word, clue, correct, response, attempts, hints, wrong } = interaction;
  return {
    actor,
    verb: verb('answered'),
    object: {
      objectType: 'Activity',
      id: `${activityId.replace(/\/$/, '')}/${id}`,
      definition: {
        type: `${ADL}/activities/cmi.interaction`,
        name: inAnyLanguage(word),
        ...(clue && { description: inAnyLanguage(clue) }),
        interactionType: 'fill-in',
        correctResponsesPattern: [asOneAnswer(word)],
      },
    },
    result: {
      success: correct,
      ...(response && { response: asOneAnswer(response) }),
      extensions: { 'urn:jordle:attempts': attempts, 'urn:jordle:hints': hints, 'urn:jordle:wrong': wrong },
    },
    context: { contextActivities: { parent: [{ objectType: 'Activity', id: activityId }] } },
  };
}

/** One `answered` statement for each word that was played, then `completed` or `progressed` with the score. */
export function toXapi(result: Result, options: XapiOptions): XapiStatement[] {
  const { actor, activityId } = options;
  if (!/^[a-z][a-z\d+.-]*:\S+$/i.test(activityId))
    throw new TypeError('activityId must be an absolute address, such as https://example.org/week-3.');
  const { heading, completed, score, total, milliseconds } = result;
  const whole: XapiStatement = {
    actor,
    verb: verb(completed ? 'completed' : 'progressed'),
    object: {
      objectType: 'Activity',
      id: activityId,
      definition: { type: `${ADL}/activities/assessment`, ...(heading && { name: inAnyLanguage(heading) }) },
    },
    result: {
      completion: completed,
      duration: isoDuration(milliseconds),
      ...(total > 0 && { score: { raw: score, min: 0, max: total, scaled: score / total } }),
    },
  };
  return [...interactionsOf(result).map((interaction) => answered(interaction, options)), whole];
}
