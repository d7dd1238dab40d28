import { css } from 'lit';

export const searchWelcomeStyles = css`
  .art {
    display: grid;
    place-content: center;
  }
  .art span {
    position: relative;
    display: grid;
    grid-template: repeat(11, 9cqmax) / repeat(11, 9cqmax);
    place-items: center;
    font-size: 4.4cqmax;
    rotate: -8deg;
  }
  .art b::before {
    content: attr(data-letter);
    opacity: 0.6;
  }
`;
