import 'axe-core/axe.min.js';
import { finishAnimations } from './page.js';

/** What axe finds in an element, one line a fault, with animations run to their end. */
export async function axeFaults(element) {
  finishAnimations();
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
