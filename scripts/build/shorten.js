// A minifier leaves property names alone. These belong to objects that never leave the elements, so the browser
// files all shorten them, by one table. Never list a name that the DOM, Lit, a host page, a message, the
// registry or a stored format also uses.
import { transformSync } from 'esbuild';

/**
 * Those that jordle-game.js uses most come first, and get one letter. So an object with any of these may have
 * no one-letter property in the source, except `t`.
 */
const ON_OBJECTS = `
  shell alphabet loader dealer initial problem localizer isOver isBare sync alert report emit requested stock
  advance resolver saving rules builtIn need announce announcement retries expects preset welcoming send deal
  needsPreset isBusy wanted lay drain panels onText breach press replay showHelp leaveWelcome tagline tools
  watch given showPanel moveTo caption takesPage isHeld isWord ownWords renderBare offer level dropDraft
  findBreach loadWords explain ended fit same give vault elapsed savedOn pairsLeft drawOwnFace lastDue
  previewLeft runUntil archiveButton receive hold shownFace endPreview isPresent todayButton isResult isSaved
  mergeGames mergeResults claim isFallback isSeen following maxEffort lettersOf partsOfWords answerCount`
  .trim()
  .split(/\s+/);

/** These never get one letter, since Lit and frameworks put such names of their own on an element. */
const ON_ELEMENTS = ['drawn', 'focusFirst', 'showPhase'];

const PRIVATE = [...ON_OBJECTS, ...ON_ELEMENTS];

/** Without `t`, which is the translator's name in the source. */
const LETTERS = 'enrisoaclduhpfmgvbywkxzjqETNRISOACLDUHPFMGVBYWKXZJQ';

const mangleCache = Object.fromEntries(
  PRIVATE.map((name, index) => [name, LETTERS[index] ?? `$${LETTERS[index - LETTERS.length] ?? index}`]),
);

/** Private custom properties, likewise. */
const PRIVATE_CSS =
  'text surface radius gap fill tile ink soft line columns rows accent on-accent row-room delay most tray cell stretch place focus width keys more'.split(
    ' ',
  );

export function shortenPrivateNames(code) {
  const quoted = PRIVATE.find((name) => RegExp(`[\`'"]${name}[\`'"]`).test(code));
  if (quoted) throw new Error(`"${quoted}" is used as text, so scripts/build/shorten.js may not shorten it.`);
  return transformSync(
    code.replace(/--_([\w-]+)/g, (name, bare) =>
      PRIVATE_CSS.includes(bare) ? `--_${LETTERS[PRIVATE_CSS.indexOf(bare)]}` : name,
    ),
    { mangleProps: RegExp(`^(${PRIVATE.join('|')})$`), mangleCache },
  ).code;
}
