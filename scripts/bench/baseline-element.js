// What the game is measured against: the least that a Lit element can do to show typed letters.
import { html, LitElement } from 'lit';

class TypedLetters extends LitElement {
  static properties = { letters: { state: true } };

  constructor() {
    super();
    this.letters = '';
    this.addEventListener('keydown', ({ key }) => {
      this.letters = key === 'Backspace' ? this.letters.slice(0, -1) : this.letters + key;
    });
  }

  focus() {
    this.renderRoot.querySelector('p').focus();
  }

  render() {
    return html`<p tabindex="0">Type: ${this.letters}</p>`;
  }
}

customElements.define('typed-letters', TypedLetters);
