import { encodePuzzle } from '../../core/codes/puzzle-code.js';
import type { PuzzleCode } from '../../core/codes/puzzle-set.js';
import { fingerprint } from '../../core/fingerprint.js';
import { loadOfflineParts } from '../../site/offline.js';
import type { VersionName } from '../../site/scorm/versions.js';
import { titleOf } from '../../site/title.js';
import { scormFile } from './offline-file.js';
import { SCORM_PAGE, scormManifest } from './scorm-manifest.js';

/** The LMS knows the pupil and takes the result, so nobody is asked for a name. */
function withoutHandIn(puzzle: PuzzleCode): PuzzleCode {
  const off = { handIn: undefined };
  return {
    ...puzzle,
    ...off,
    ...(puzzle.games && { games: puzzle.games.map((game) => ({ ...game, ...off })) }),
  };
}

/** A zip that an LMS plays as one activity. */
export async function scormPackage(given: PuzzleCode, version: VersionName): Promise<Blob> {
  const puzzle = withoutHandIn(given);
  const code = await encodePuzzle(puzzle);
  const { zipSync } = await loadOfflineParts();
  const encoder = new TextEncoder();
  // A list keeps its series through edits, so an LMS can take a mended package as the same course.
  const manifest = scormManifest(version, fingerprint(puzzle.series ?? code), titleOf(puzzle));
  const zip = zipSync({
    'imsmanifest.xml': encoder.encode(manifest),
    [SCORM_PAGE]: encoder.encode(await scormFile(puzzle, code, version)),
  });
  return new Blob([new Uint8Array(zip)], { type: 'application/zip' });
}
