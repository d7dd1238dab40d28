// Writes docs/elements.md from custom-elements.json, which comes from the comments on the elements' classes.
import { readFile, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { GAME_TAGS, TAGS } from '../lib/tags.js';

/** The games come first. */
const ORDER = [...new Set([...GAME_TAGS, ...TAGS])];

const code = (text) => (text ? `\`${text}\`` : '');

function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return rows.length ? [headings, headings.map(() => '---'), ...rows].map(line).join('\n') : '';
}

const described = (heading, items = [], name = (item) => item.name) =>
  table(
    [heading, 'Meaning'],
    items.map((item) => [code(name(item)) || '(default)', item.description]),
  );

function section({ tagName, description, attributes = [], members, events, slots, cssParts, cssProperties }) {
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  const hasAttribute = ({ name }) => attributes.some(({ fieldName }) => fieldName === name);
  return [
    `## \`<${tagName}>\``,
    description,
    table(
      ['Attribute', 'Default', 'Meaning'],
      attributes.map((item) => [code(item.name), code(item.default?.replaceAll("'", '')), item.description]),
    ),
    described(
      'Property only',
      members.filter((member) => member.kind === 'field' && !hasAttribute(member)),
    ),
    described(
      'Method',
      members.filter(({ kind }) => kind === 'method'),
      signature,
    ),
    described('Event', events),
    described('Slot', slots),
    described('Part', cssParts),
    described('Custom property', cssProperties),
  ].filter(Boolean);
}

export async function writeReference() {
  const { modules } = JSON.parse(await readFile(fromRoot('custom-elements.json'), 'utf8'));
  const elements = ORDER.map((tag) =>
    modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag),
  );
  const blocks = [
    '# Element reference',
    '<!-- Written by `npm run build` from custom-elements.json. Edit the comments on the classes. -->',
    'Each attribute has a camelCase property, which reads back the value in force; none is reflected but `open`. Every element also follows `lang`. The games’ events bubble and are composed, and their custom states mirror `state.phase`, as in `jordle-game:state(won)`.',
    ...elements.flatMap(section),
  ];
  await writeFile(fromRoot('docs/elements.md'), `${blocks.join('\n\n')}\n`);
}
