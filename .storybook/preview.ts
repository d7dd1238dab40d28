import { type Preview, setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/entries/jordle.js';

setCustomElementsManifest(manifest);

const preview: Preview = { tags: ['autodocs'], parameters: { a11y: { test: 'error' } } };

export default preview;
