import { GridHarness } from './grid.js';
import { click, deepAll, mount, press, settle, textOf, until } from './page.js';

/** Uses an `<instructions-dialog>` as a player does. */
export class DialogHarness {
  constructor(element) {
    this.element = element;
  }

  get native() {
    return this.element.shadowRoot.querySelector('dialog');
  }

  get isOpen() {
    return this.native.matches(':modal');
  }

  /** The built-in text, without what the page has slotted in. */
  get text() {
    return textOf(this.native);
  }

  get example() {
    return new GridHarness(deepAll(this.native, 'jordle-grid').at(-1));
  }

  async show() {
    this.element.show();
    await settle();
  }

  clickClose() {
    return click(this.native.querySelector('button'));
  }

  async escape() {
    await press('Escape');
    await until(() => !this.element.open, 'The dialog did not close');
    await settle();
  }
}

export async function mountDialog(attributes = '', content = '') {
  const box = await mount(`<instructions-dialog ${attributes}>${content}</instructions-dialog>`);
  return new DialogHarness(box.firstElementChild);
}
