import { css } from 'lit';

export const practiceStyles = css`
  .practice {
    --jordle-height: min(36em, 100svh - 0.75em);
    --jordle-width: 100%;
    width: min(34em, 100% - 0.75em);
    max-width: none;
    max-height: none;
    margin: auto;
    padding: 0;
    overflow: auto;
    border: 0;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: Canvas;
    color: var(--_text);
    box-shadow: 0 1em 3em #0005;
  }
  .practice::backdrop {
    background: #0b0f1a99;
  }
  .practice .icon {
    font-size: 1em;
  }
  @media (height < 30em) {
    .practice {
      width: min(53em, 100% - 0.75em);
    }
  }
  /* At the top, out of the way of a phone's keyboard. */
  @media (width < 36em) {
    .practice {
      margin-top: 0.375em;
    }
  }
`;
