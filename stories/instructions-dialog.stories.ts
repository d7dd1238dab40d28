import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { InstructionsDialog } from '../src/entries/jordle.js';

const show = ({ target }: Event): void =>
  ((target as HTMLElement).nextElementSibling as InstructionsDialog).show();

const meta: Meta = {
  title: 'Instructions dialog',
  component: 'instructions-dialog',
  args: { open: true },
  // Each story gets a frame, or an open dialog would cover the documentation page.
  parameters: { docs: { story: { inline: false, height: '40em' } } },
  render: ({ open }, { parameters }) =>
    html`<button @click=${show}>How to play</button>
      <instructions-dialog ?open=${open}>${parameters.content}</instructions-dialog>`,
};
export default meta;

export const Open: StoryObj = {};

export const Closed: StoryObj = { args: { open: false } };

export const OwnText: StoryObj = { parameters: { content: html`<p>Each word is a bird.</p>` } };

export const Dark: StoryObj = {
  decorators: [(story) => html`<div style="color-scheme: dark">${story()}</div>`],
};
