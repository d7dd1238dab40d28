// A minifier leaves property names alone. These belong to objects that never leave the elements, so the browser
// files all shorten them, by one table. Never list a name that the DOM, Lit, a host page, a message, the
// registry or a stored format also uses.
import { transformSync } from 'esbuild';

const PRIVATE = `
  shell dealer localizer stock loader builtIn vault alphabet requested isOver saving savedOn need problem emit report
  announce announcement retries welcoming lastDue needsPreset drain isBusy deal panels replay showPanel onText
  wanted archiveButton todayButton receive expects initial takesPage showHelp isHeld leaveWelcome focusFirst
  showPhase isResult isSaved mergeGames mergeResults claim dropDraft resolver preset tagline tools findBreach isWord
  loadWords isFallback advance sync lay hold offer explain breach rules maxEffort previewLeft shownFace runUntil
  pairsLeft drawOwnFace endPreview isHelpOpen isPresent isSeen elapsed lettersOf partsOfWords answerCount
  drawn moveTo following isBare caption watch ended send press fit ownWords`
  .trim()
  .split(/\s+/);

const LETTERS = 'etnrisoaclduhpfmgvbywkxzjqETNRISOACLDUHPFMGVBYWKXZJQ';

/** With a `$`, which none of the one-letter names inside Lit has. */
const mangleCache = Object.fromEntries(
  PRIVATE.map((name, index) => [
    name,
    index < LETTERS.length ? `$${LETTERS[index]}` : `${LETTERS[index - LETTERS.length]}$`,
  ]),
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
