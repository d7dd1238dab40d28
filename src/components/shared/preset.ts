import type { GameHost } from './game-host.js';
import { looksLikeCode } from '../../core/codes/looks-like-code.js';
import { isPuz } from '../../core/crossword/file-kind.js';
import { isInOldEncoding } from '../../core/lists/code-pages.js';
import { decodeText } from '../../core/lists/decode.js';
import { MAX_BYTES } from '../../core/lists/limits.js';
import { isWebPage } from '../../core/lists/web-page.js';
import { listProblemMessages } from '../../i18n/en/list-problems.js';
import { listMessages } from '../../i18n/en/lists.js';
import { importFresh } from '../../platform/lazy.js';
import { fail } from '../../platform/problem.js';

const PATIENCE_MS = 30_000;

/** Reads a response, giving up as soon as it is too long. */
async function readUpTo(response: Response, limit: number): Promise<Uint8Array | undefined> {
  const reader = response.body?.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > limit) return void reader?.cancel();
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function fetchFile(host: GameHost, src: string): Promise<{ text: string; bytes: Uint8Array }> {
  const t = host.localizer.for(listMessages);
  const refuse = (message: string, retry = false): never =>
    fail({ code: 'invalid-src', attribute: 'src', message, retry });
  const unreachable = (): never => refuse(t('srcUnreachable'), true);
  if (!src.trim()) refuse(t('emptyList'));
  // An editor who replaces the file expects players to get the new one.
  const request = { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const response = await fetch(src, request).catch(unreachable);
  if (!response.ok) refuse(t('srcStatus', { status: response.status }), true);
  const bytes = (await readUpTo(response, MAX_BYTES).catch(unreachable)) ?? refuse(t('srcTooBig'));
  const wordLang: unknown = Reflect.get(host.settings, 'wordLang');
  if (
    !isPuz(bytes) &&
    isInOldEncoding(bytes, typeof wordLang === 'string' ? wordLang : host.localizer.requested)
  )
    refuse(host.localizer.for(listProblemMessages)('listEncoding'));
  const text = decodeText(bytes);
  if (isWebPage(text)) refuse(t('srcIsPage'));
  return { text, bytes };
}

/**
 * Gives the element the settings that `puzzle` and `src` bring. Where both have one, that of `src` wins.
 * @param address Where to fetch `src` from, if not as it is written.
 */
export default async function loadPreset(
  host: GameHost,
  isCurrent: () => boolean,
  address?: string,
): Promise<void> {
  const { src, puzzle } = host.settings;
  const { text, bytes } = src === undefined ? {} : await fetchFile(host, address ?? String(src));
  const isCodeFile = text !== undefined && looksLikeCode(text);
  const codes =
    isCodeFile || puzzle !== undefined ? await importFresh(() => import('./puzzle-code.js')) : undefined;
  const fromCode = {
    ...(puzzle !== undefined && (await codes?.openCode(host, puzzle, 'puzzle'))),
    ...(isCodeFile && (await codes?.openCode(host, text, 'src'))),
  };
  if (!isCurrent() || src !== host.settings.src || puzzle !== host.settings.puzzle) return;
  const list = text !== undefined && !isCodeFile && { [host.listSetting]: text };
  // A code's fixed word would hide a list that the page gives.
  const hasOwnList = list || Reflect.get(host.element, host.listSetting) !== undefined;
  host.resolver.preset = {
    ...fromCode,
    ...list,
    ...(hasOwnList && { answer: undefined }),
    listIsFromCode: !list,
    // For a game that also plays files of other kinds than lists.
    bytes,
  };
  codes?.applyLook(host, fromCode);
}
