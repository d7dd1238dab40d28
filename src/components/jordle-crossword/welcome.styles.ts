import { css } from 'lit';

export const crosswordWelcomeStyles = css`
  .art {
    display: grid;
    place-content: center;
  }
  .art span {
    display: grid;
    grid-template: repeat(9, 12.5cqmax) / repeat(9, 12.5cqmax);
    gap: 2px;
    background: var(--_line);
    font-size: 6cqmax;
    rotate: -8deg;
  }
  .art b {
    display: grid;
    place-content: center;
    background: var(--_surface);
  }
  .art b::before {
    content: attr(data-letter);
  }
  .art .block {
    background: var(--jordle-correct, #0b7a6b);
  }
  .art .lit {
    background: var(--_accent);
    color: var(--_on-accent);
  }
`;
