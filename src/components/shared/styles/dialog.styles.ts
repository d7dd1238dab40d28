import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    width: min(26em, 100% - 1.5em);
    max-width: none;
    max-height: calc(100% - 1.5em);
    margin: auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--_text) 20%, var(--_surface));
    border-radius: min(var(--_radius) * 1.5, 1.5em);
    /* Under a surface that is see-through. */
    background: Canvas;
    color: var(--_text);
    box-shadow: 0 1em 3em #0005;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.15s;
  }
  dialog::backdrop {
    background: #0b0f1a99;
  }
  .dialog-bar {
    display: flex;
    align-items: center;
    padding-block: 0.625em 0.25em;
    padding-inline: 1.25em 0.625em;
    background: var(--_surface);
  }
  .dialog-bar h2 {
    flex: 1;
    font-size: 1.25em;
  }
  .dialog-body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875em;
    padding: 0.25em 1.25em 1.25em;
    overflow: auto;
    overscroll-behavior: contain;
    /* A shadow at the foot shows that there is more; the end of the content covers it. */
    background:
      linear-gradient(var(--_surface) 0 0) bottom / 100% 1.25em no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--_text) 20%, transparent)) bottom / 100% 1em
        no-repeat var(--_surface);
    outline-offset: -4px;
  }
  .dialog-body h3 {
    margin-top: 0.25em;
    font-size: 1em;
  }
  @keyframes rise {
    from {
      translate: 0 0.75em;
    }
  }
`;
