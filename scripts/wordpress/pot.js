// The plug-in's texts, for translators. Run it to write wordpress/languages/jordle.pot.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';

export const POT = fromRoot('wordpress/languages/jordle.pot');

const HEADER = `# The texts of the Jordle plug-in. MIT licence.
msgid ""
msgstr ""
"Project-Id-Version: Jordle\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"X-Domain: jordle\\n"
`;

export function extractTexts() {
  const cwd = fromRoot('wordpress');
  const files = readdirSync(cwd, { recursive: true }).filter((file) => file.endsWith('.php'));
  const keywords = ['__', 'esc_html__', 'esc_html_e', 'esc_attr__', 'esc_attr_e'].map((name) => `-k${name}`);
  const options = ['--from-code=UTF-8', '--add-comments=translators:', '--add-location=file', '--no-wrap'];
  const text = execFileSync('xgettext', [...options, ...keywords, '-o-', ...files.sort()], {
    cwd,
    encoding: 'utf8',
  });
  // xgettext's own header has the time in it.
  return HEADER + text.slice(text.indexOf('\n\n') + 1);
}

if (process.argv[1] === import.meta.filename) writeFileSync(POT, extractTexts());
