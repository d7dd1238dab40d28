import { css } from 'lit';

export const controlStyles = css`
  h2,
  h3,
  p {
    margin: 0;
  }
  button {
    padding: 0;
    border: 1px solid transparent;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  :focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 2px;
  }
  svg {
    display: block;
    margin: auto;
    width: 1.375em;
    height: 1.375em;
    fill: none;
    stroke: currentColor;
    /* WebKit zooms a width in pixels twice. */
    stroke-width: 8%;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .icon {
    flex: none;
    width: clamp(2em, 10cqw, 2.5em);
    height: 2.75em;
    border-radius: var(--_radius);
    outline-offset: -2px;
  }
  .pill {
    min-height: 2.75em;
    padding: 0 1.5em;
    border-radius: 2em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  .link {
    min-height: 24px;
    padding: 0 0.25em;
    text-decoration: underline;
  }
  @media (hover) {
    .icon:hover {
      background: var(--_soft);
    }
    .pill:hover {
      filter: brightness(0.95);
    }
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
