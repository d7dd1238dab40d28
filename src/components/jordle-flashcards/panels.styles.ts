import { css } from 'lit';

export const summaryStyles = css`
  [part='result'] {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.75em;
    justify-content: center;
    min-height: 13em;
    padding: 0.75em min(0.75em, 2cqw);
    border: 1px solid transparent;
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    background: var(--_soft);
    animation: appear 0.4s;
  }
  .score {
    display: grid;
    gap: 0.625em;
    text-align: center;
  }
  .ring {
    display: grid;
    place-content: center;
    width: 4.25em;
    height: 4.25em;
    margin: auto;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--_soft) 79%, transparent 81%),
      conic-gradient(
        var(--_right) calc(var(--_share) * 100%),
        color-mix(in srgb, var(--_text) 18%, transparent) 0
      );
    font-size: 1.5em;
    font-weight: 700;
  }
  @container (height < 32em) {
    .ring {
      display: none;
    }
  }
  .missed {
    min-height: 2.25em;
    overflow: auto;
    border-radius: min(var(--_radius), 0.75em);
    background: var(--_surface);
    scrollbar-width: thin;
  }
  .words {
    margin: 0;
    padding: 0 min(0.75em, 2cqw);
    list-style: none;
  }
  .words li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: space-between;
    padding: 0.375em 0;
  }
  .words b {
    font-size: clamp(12px, (min(100cqw, 22rem) - 5rem) * 1.6 / var(--_word), 1em);
  }
  .words li + li {
    border-top: 1px solid color-mix(in srgb, var(--_text) 12%, transparent);
  }
  [part='result'] .buttons .pill {
    max-width: 100%;
  }
  summary {
    padding: 0.25em 0;
    font-weight: 700;
    cursor: pointer;
  }
  @container (width > 35em) and (height < 26em) {
    [part='result']:has(.missed) {
      display: grid;
      grid-template: minmax(0, 1fr) auto / 1fr 1fr;
      align-items: center;
    }
    .missed {
      max-height: 100%;
    }
    [part='result'] .buttons {
      grid-column: 1 / -1;
    }
  }
  @keyframes appear {
    from {
      translate: 0 1em;
    }
  }
`;
