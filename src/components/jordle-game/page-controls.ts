import { BRAND } from '../../platform/brand.js';

const CONTROLS = /^(a|button|input|select|textarea|summary|dialog|video|audio)$/;
const WIDGET_ROLES = /^(link|radio|switch|tab|option|slider|grid|tree|menu.*|.*(box|button|dialog))$/;

/** Tells the controls of a page from its text, for a game that takes the page's keys. */
export default class PageControls {
  /** Whether a node wants its own keys. Another of our elements does. */
  has(node: HTMLElement): boolean {
    return (
      BRAND in node.constructor ||
      CONTROLS.test(node.localName) ||
      WIDGET_ROLES.test(`${node.role}`) ||
      node.isContentEditable
    );
  }
}
