import type { ReactiveController } from 'lit';
import type { GameHost } from './game-host.js';
import type { PuzzleCodeError } from '../../core/codes/error.js';
import type { PuzzleSettings } from '../../core/codes/fields.js';
import { decodePuzzle } from '../../core/codes/puzzle-code.js';
import { puzzleFor } from '../../core/codes/puzzle-set.js';
import { isDark, toDeclarations } from '../../core/colors.js';
import { definitionOf } from '../../core/games.js';
import { CODE_FAULTS } from '../../i18n/code-faults.js';
import { codeMessages } from '../../i18n/en/codes.js';
import { fail } from '../../platform/problem.js';

/** The settings in a code, for this element's game. */
export async function openCode(
  host: GameHost,
  code: unknown,
  attribute: 'puzzle' | 'src',
): Promise<PuzzleSettings & { storageKey?: string; shareUrl?: string }> {
  const refuse = (key: keyof typeof codeMessages): never =>
    fail({ code: `invalid-${attribute}`, attribute, message: host.localizer.for(codeMessages)(key) });
  const decoded = await decodePuzzle(code as string).catch(({ reason }: PuzzleCodeError) =>
    refuse(CODE_FAULTS[reason]),
  );
  const settings = puzzleFor(decoded, host.game) ?? refuse('codeOtherGame');
  // The colours that a code leaves alone have to suit its background.
  const surface = settings.colors?.surface;
  const group = definitionOf(settings).page.saveGroup?.(settings) ?? '';
  return {
    ...settings,
    ...(settings.shareLink && { shareUrl: settings.shareLink }),
    ...(surface && { theme: isDark(surface) ? 'dark' : 'light' }),
    // With a prefix, so that a stranger's code cannot name one of the page's own series.
    ...(settings.series && { storageKey: `made:${group}:${settings.series}` }),
  };
}

/** By element, what keeps its last code's look in step. */
const followers = new WeakMap<object, () => void>();

/** Gives an element its code's language and colours, for as long as that code is in force. */
export function applyLook({ element, resolver }: GameHost, { lang, colors }: Partial<PuzzleSettings>): void {
  // The last code gives up its language first, or this one would take it for the page's.
  followers.get(element)?.();
  const { preset } = resolver;
  const root = element.shadowRoot as ShadowRoot;
  let sheet: CSSStyleSheet | undefined;
  let isApplied = false;
  let setsLang = false;
  const follow = (): void => {
    // A code that is taken away and put back is not read again, so only another one ends this.
    if (resolver.preset && resolver.preset !== preset) element.removeController(controller);
    const isWanted = resolver.preset === preset;
    const view = element.ownerDocument.defaultView;
    // A move to another document drops the sheet, and that document takes only sheets of its own.
    if (view && isWanted !== root.adoptedStyleSheets.some((other) => other === sheet)) {
      const others = root.adoptedStyleSheets.filter((other) => other !== sheet);
      sheet = new view.CSSStyleSheet();
      // On `:host`, so that a rule of the page's for the element still wins.
      sheet.replaceSync(`:host{${toDeclarations(colors ?? {})}}`);
      root.adoptedStyleSheets = isWanted ? [...others, sheet] : others;
    }
    if (isApplied === isWanted) return;
    isApplied = isWanted;
    if (setsLang && element.lang === lang) element.removeAttribute('lang');
    setsLang = isApplied && Boolean(lang) && !element.lang;
    if (setsLang) element.lang = lang as string;
  };
  const controller: ReactiveController = { hostUpdate: follow };
  element.addController(controller);
  followers.set(element, follow);
  follow();
}
