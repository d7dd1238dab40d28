// `npm run bench` runs everything; `npm run bench -- paint`, `keys` or `coach` runs one part.
import { cpus } from 'node:os';
import { benchCoach } from './coach.js';
import { benchPage } from './page.js';

const [only] = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
if (only !== 'coach') await benchPage({ only });
if (!only || only === 'coach') await benchCoach();
