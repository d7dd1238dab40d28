import { GAME_NAMES } from '../../lib/core/games.js';

// The analyzer takes these from Lit's `properties`, whatever their comments say.
const INTERNAL = ['styles', 'properties', 'layout'];

const isPublic = (member) =>
  !member.name.startsWith('#') &&
  (member.privacy ?? 'public') === 'public' &&
  !INTERNAL.includes(member.name);

/** Editors offer an attribute's values from the text of its type, so the names are written out. */
function spellOutGames({ type }) {
  if (type?.text === 'GameName') type.text = GAME_NAMES.map((name) => `'${name}'`).join(' | ');
}

/** Keeps the elements and their public members, and points at the built modules. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .flatMap((module) => module.declarations.filter(({ tagName }) => tagName))
      .sort((a, b) => a.tagName.localeCompare(b.tagName))
      .map((element) => {
        const path = `lib/entries/${element.tagName}.js`;
        const declaration = { name: element.name, module: path };
        element.members = element.members.filter(isPublic);
        // The analyzer lists a `dispatchEvent` whose name it cannot work out.
        element.events = element.events?.filter(({ name }) => name);
        element.superclass = { name: 'LitElement', package: 'lit' };
        for (const item of [...element.members, ...(element.attributes ?? [])]) {
          delete item.inheritedFrom;
          spellOutGames(item);
        }
        return {
          kind: 'javascript-module',
          path,
          declarations: [element],
          exports: [
            { kind: 'js', name: element.name, declaration },
            { kind: 'custom-element-definition', name: element.tagName, declaration },
          ],
        };
      });
  },
};

export default {
  globs: ['src/components/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
