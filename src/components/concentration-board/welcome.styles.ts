import { css } from 'lit';

export const welcomeStyles = css`
  .art {
    display: grid;
    grid-template-columns: repeat(9, 13cqmax);
    gap: 0.75em;
    place-content: center;
    rotate: -12deg;
  }
  .art span {
    height: 17cqmax;
    border-radius: var(--_radius);
    background: var(--_card);
    outline: 2px solid var(--_on-card);
    outline-offset: -0.75em;
  }
  /* One pair shows above and below the heading, and one to its sides. */
  .art :nth-child(12n + 2) {
    background: var(--_matched);
  }
`;
