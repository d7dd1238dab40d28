import { css } from 'lit';

export const adversaryStyles = css`
  [part='remaining'] {
    display: grid;
    gap: 0.25em;
    align-self: center;
    width: min(18em, 90%);
    font-weight: 700;
  }
  [part='remaining'].won {
    visibility: hidden;
  }
  [part='remaining']::after {
    content: '';
    height: 0.375em;
    border-radius: 1em;
    background: linear-gradient(var(--_accent) 0 0) center / calc(var(--_left) * 100%) no-repeat #8884;
    transition: background-size 0.6s 0.3s;
    forced-color-adjust: none;
  }
`;
